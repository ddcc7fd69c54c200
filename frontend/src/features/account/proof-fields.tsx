import { Input } from '../../components/ui/input.tsx';
import { PasswordInput } from '../../components/ui/password-input.tsx';
import type { FormValues } from '../../lib/form-values.ts';
import { useAccountSecurityQuery } from './account-api.ts';
import { ActionField } from './action-form.tsx';

export const readProof = (value: FormValues) => ({
  password: value('password'),
  code: value('code'),
});

/** Asks for the password again, and for a code when two-step sign-in is on. */
export function ProofFields() {
  const { data: security } = useAccountSecurityQuery(undefined);
  return (
    <>
      <ActionField name="password" label="Current Password">
        <PasswordInput name="password" autoComplete="current-password" required />
      </ActionField>
      {security?.totpEnabled !== false && (
        <ActionField
          name="code"
          label="Code"
          hint="From your authenticator app, or a recovery code."
        >
          <Input name="code" autoComplete="one-time-code" spellCheck={false} />
        </ActionField>
      )}
    </>
  );
}
