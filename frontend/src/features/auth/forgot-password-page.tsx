import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { withFormValues } from '../../lib/form-values.ts';
import { useRequestPasswordResetMutation } from './auth-api.ts';
import { AuthCard } from './auth-card.tsx';

export default function ForgotPasswordPage() {
  const [requestReset, { isLoading, isSuccess, error, originalArgs }] =
    useRequestPasswordResetMutation();
  const backToLogin = (
    <ButtonLink to="/login" variant="ghost" className="w-full">
      Back to sign in
    </ButtonLink>
  );

  if (isSuccess) {
    return (
      <AuthCard
        picture="mailbox"
        title="Check your email"
        description={`If ${originalArgs?.email ?? 'that address'} has an account, a link is on its way. It works for 30 minutes.`}
      >
        {backToLogin}
      </AuthCard>
    );
  }
  return (
    <AuthCard
      picture="key"
      title="Forgot your password?"
      description="We will email you your username and a link to choose a new password."
    >
      <form
        noValidate
        className="space-y-4"
        onSubmit={withFormValues((value) => requestReset({ email: value('email') }))}
      >
        <Field label="Email" error={error && errorMessage(error)}>
          <Input name="email" type="email" autoComplete="email" required />
        </Field>
        <Button type="submit" size="lg" className="w-full" loading={isLoading}>
          Send Reset Link
        </Button>
        {backToLogin}
      </form>
    </AuthCard>
  );
}
