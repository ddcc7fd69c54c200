import { LinkConfirmation } from './link-confirmation.tsx';

export default function VerifyEmailPage() {
  return (
    <LinkConfirmation
      url="/api/verify-email"
      before={{
        title: 'Confirm your email',
        description: 'We use this address for password resets and billing reminders.',
      }}
      action="Confirm Email"
      after={{ title: 'Email confirmed', description: 'Your account now uses this address.' }}
    />
  );
}
