import type { FormValues } from '../lib/form-values.ts';
import { Field } from './ui/field.tsx';
import { Input } from './ui/input.tsx';
import { NEW_PASSWORD_HINT, PasswordInput } from './ui/password-input.tsx';

export const isFilledIn = (value: FormValues) =>
  ['username', 'email', 'password', 'confirmPassword'].every(value);

export const readNewAccount = (value: FormValues) => ({
  username: value('username'),
  email: value('email'),
  password: value('password'),
});

/** These open beside the form, so that nothing typed is lost. */
export function LegalLinks() {
  return (
    <>
      the{' '}
      <a href="/terms" target="_blank" className="link">
        Terms of Service
      </a>{' '}
      and the{' '}
      <a href="/privacy" target="_blank" className="link">
        Privacy Policy
      </a>
    </>
  );
}

export function NewAccountFields({ errorOf }: { errorOf: (name: string) => string | undefined }) {
  return (
    <>
      <Field label="Username" error={errorOf('username')}>
        <Input
          name="username"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          required
        />
      </Field>
      <Field label="Email" error={errorOf('email')}>
        <Input name="email" type="email" autoComplete="email" required />
      </Field>
      <Field label="Password" hint={NEW_PASSWORD_HINT} error={errorOf('password')}>
        <PasswordInput name="password" autoComplete="new-password" required />
      </Field>
      <Field label="Confirm Password">
        <PasswordInput name="confirmPassword" autoComplete="new-password" required />
      </Field>
    </>
  );
}
