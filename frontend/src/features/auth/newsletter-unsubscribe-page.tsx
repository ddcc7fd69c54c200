import { LinkConfirmation } from './link-confirmation.tsx';

export default function NewsletterUnsubscribePage() {
  return (
    <LinkConfirmation
      url="/api/newsletter/unsubscribe"
      before={{
        title: 'Leave the newsletter',
        description: 'This changes nothing about a Larder account or subscription.',
      }}
      action="Unsubscribe"
      after={{
        title: 'You are unsubscribed',
        description: 'Your address is no longer on the list.',
      }}
    />
  );
}
