import type { AccountSecurity, User } from '@larder/contracts';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Input } from '../../components/ui/input.tsx';
import { toast } from '../../components/ui/toast.ts';
import type { FormValues } from '../../lib/form-values.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import {
  useChangeEmailMutation,
  useRenameAccountMutation,
  useResendVerificationMutation,
} from './account-api.ts';
import { ActionDialog } from './action-dialog.tsx';
import { ActionField, ActionForm } from './action-form.tsx';
import { ProofFields, readProof } from './proof-fields.tsx';
import { SettingRow } from './setting-row.tsx';

function announceLink(email: string) {
  toast({ title: 'Check your email', description: `Open the link that we sent to ${email}.` });
}

function EditProfileForm({ user, onDone }: { user: User; onDone: () => void }) {
  const [rename] = useRenameAccountMutation();
  const [changeEmail] = useChangeEmailMutation();
  const [email, setEmail] = useState(user.email ?? '');
  const emailChanged = email.trim() !== (user.email ?? '');

  async function save(value: FormValues) {
    if (value('username') !== user.username) await rename({ username: value('username') }).unwrap();
    if (emailChanged) {
      await changeEmail({ email, ...readProof(value) }).unwrap();
      announceLink(email);
    } else toast({ title: 'Profile saved' });
    onDone();
  }

  return (
    <ActionForm submitLabel="Save" onSubmit={save}>
      <ActionField name="username" label="Username">
        <Input
          name="username"
          defaultValue={user.username}
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
        />
      </ActionField>
      <ActionField
        name="email"
        label="Email"
        hint="A new address takes over once you open the link that we send to it."
      >
        <Input
          type="email"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
          autoComplete="email"
        />
      </ActionField>
      {emailChanged && <ProofFields />}
    </ActionForm>
  );
}

function describeEmail({ email }: User, { pendingEmail, emailVerified }: AccountSecurity) {
  if (pendingEmail) return `Open the link that we sent to ${pendingEmail} to switch to it.`;
  if (!email) return 'Add an email address, so that you can reset a forgotten password.';
  return emailVerified ? `${email} is confirmed.` : `${email} is not confirmed yet.`;
}

export function ProfileSettings({ user, security }: { user: User; security: AccountSecurity }) {
  const [resend, { isLoading }] = useResendVerificationMutation();
  const unconfirmed = !security.emailVerified && !security.pendingEmail && user.email;
  return (
    <SettingRow
      title="Username and email"
      description={describeEmail(user, security)}
      actions={
        <>
          <ActionDialog title="Edit Profile">
            {(close) => <EditProfileForm user={user} onDone={close} />}
          </ActionDialog>
          {unconfirmed && (
            <Button
              variant="outline"
              size="sm"
              loading={isLoading}
              onClick={() =>
                void resend(undefined)
                  .unwrap()
                  .then(() => announceLink(unconfirmed), reportFailure('Link not sent'))
              }
            >
              Resend Link
            </Button>
          )}
        </>
      }
    />
  );
}
