import { LinkConfirmation } from './link-confirmation.tsx';

export default function NewsletterConfirmPage() {
  return (
    <LinkConfirmation
      url="/api/newsletter/confirm"
      before={{
        title: 'Join the newsletter',
        description: 'One more step, so that no one else can sign you up.',
      }}
      action="Confirm Subscription"
      after={{
        title: 'You are subscribed',
        description: 'We have emailed you a link for whenever you want to leave.',
      }}
    />
  );
}
