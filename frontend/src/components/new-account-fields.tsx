import { Field } from './ui/field.tsx';
import { Input } from './ui/input.tsx';
import { NEW_PASSWORD_HINT, PasswordInput } from './ui/password-input.tsx';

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
