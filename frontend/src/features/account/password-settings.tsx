import { NEW_PASSWORD_HINT, PasswordInput } from '../../components/ui/password-input.tsx';
import { toast } from '../../components/ui/toast.ts';
import type { FormValues } from '../../lib/form-values.ts';
import { useChangePasswordMutation } from './account-api.ts';
import { ActionDialog } from './action-dialog.tsx';
import { ActionField, ActionForm } from './action-form.tsx';
import { ProofFields, readProof } from './proof-fields.tsx';
import { SettingRow } from './setting-row.tsx';

const findMismatch = (value: FormValues) =>
  value('newPassword') === value('confirmPassword')
    ? undefined
    : { confirmPassword: 'Passwords do not match' };

export function PasswordSettings() {
  const [changePassword] = useChangePasswordMutation();

  async function save(value: FormValues) {
    await changePassword({ ...readProof(value), newPassword: value('newPassword') }).unwrap();
    toast({ title: 'Password changed', description: 'Your other devices were signed out.' });
  }

  return (
    <SettingRow
      title="Password"
      description="Changing it signs out your other devices."
      actions={
        <ActionDialog title="Change Password">
          {(close) => (
            <ActionForm
              submitLabel="Save"
              check={findMismatch}
              onSubmit={(value) => save(value).then(close)}
            >
              <ProofFields />
              <ActionField name="newPassword" label="New Password" hint={NEW_PASSWORD_HINT}>
                <PasswordInput name="newPassword" autoComplete="new-password" required />
              </ActionField>
              <ActionField name="confirmPassword" label="Confirm Password">
                <PasswordInput name="confirmPassword" autoComplete="new-password" required />
              </ActionField>
            </ActionForm>
          )}
        </ActionDialog>
      }
    />
  );
}
