import { useState } from 'react';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { NEW_PASSWORD_HINT, PasswordInput } from '../../components/ui/password-input.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { useResetPasswordMutation } from './auth-api.ts';
import { AuthCard } from './auth-card.tsx';
import { useLinkToken } from './use-link-token.ts';

function ResetPassword({ token }: { token: string }) {
  const [resetPassword, { isLoading, isSuccess, error }] = useResetPasswordMutation();
  const [mismatch, setMismatch] = useState(false);

  async function submit(value: FormValues) {
    const differs = value('password') !== value('confirmPassword');
    setMismatch(differs);
    if (!differs) await resetPassword({ token, password: value('password') });
  }

  if (isSuccess) {
    return (
      <AuthCard
        picture="party"
        title="Password changed"
        description="Every device was signed out. Sign in with your new password."
      >
        <ButtonLink to="/login" size="lg" className="w-full">
          Go to Login
        </ButtonLink>
      </AuthCard>
    );
  }
  if (!token || (isApiFailure(error) && error.code === 'dead_link')) {
    return (
      <AuthCard
        picture="key"
        title="This link no longer works"
        description="A link works once, for 30 minutes, and only the newest one counts."
      >
        <ButtonLink to="/forgot-password" size="lg" className="w-full">
          Get a New Link
        </ButtonLink>
      </AuthCard>
    );
  }
  return (
    <AuthCard
      picture="key"
      title="Choose a new password"
      description="This signs you out on every device."
    >
      <form noValidate className="space-y-4" onSubmit={withFormValues(submit)}>
        <Field label="New Password" hint={NEW_PASSWORD_HINT} error={error && errorMessage(error)}>
          <PasswordInput name="password" autoComplete="new-password" required />
        </Field>
        <Field label="Confirm Password" error={mismatch && 'Passwords do not match'}>
          <PasswordInput name="confirmPassword" autoComplete="new-password" required />
        </Field>
        <Button type="submit" size="lg" className="w-full" loading={isLoading}>
          Change Password
        </Button>
      </form>
    </AuthCard>
  );
}

export default function ResetPasswordPage() {
  const token = useLinkToken();
  return <ResetPassword key={token} token={token} />;
}
