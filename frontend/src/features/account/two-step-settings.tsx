import type { AccountSecurity } from '@larder/contracts';
import { useState } from 'react';
import { countOf } from '../../lib/format.ts';
import { useDisableTotpMutation, useRenewRecoveryCodesMutation } from './account-api.ts';
import { ActionDialog } from './action-dialog.tsx';
import { ActionForm } from './action-form.tsx';
import { ProofFields, readProof } from './proof-fields.tsx';
import { RecoveryCodesDialog } from './recovery-codes-dialog.tsx';
import { SettingRow } from './setting-row.tsx';
import { TwoStepSetup } from './two-step-setup.tsx';

export function TwoStepSettings({ security }: { security: AccountSecurity }) {
  const [disable] = useDisableTotpMutation();
  const [renew] = useRenewRecoveryCodesMutation();
  const [codes, setCodes] = useState<string[]>();

  const showCodesAfter = (close: () => void) => (reply: { recoveryCodes: string[] }) => {
    close();
    setCodes(reply.recoveryCodes);
  };

  const whileOff = (
    <ActionDialog title="Set Up Two-Step Sign-In">
      {(close) => <TwoStepSetup onEnabled={showCodesAfter(close)} />}
    </ActionDialog>
  );
  const whileOn = (
    <>
      <ActionDialog
        key="renew"
        title="New Recovery Codes"
        description="Your old codes will stop working."
      >
        {(close) => (
          <ActionForm
            submitLabel="Make New Codes"
            onSubmit={(value) => renew(readProof(value)).unwrap().then(showCodesAfter(close))}
          >
            <ProofFields />
          </ActionForm>
        )}
      </ActionDialog>
      <ActionDialog title="Turn Off" description="Your password alone will sign you in.">
        {(close) => (
          <ActionForm
            submitLabel="Turn Off"
            destructive
            onSubmit={(value) => disable(readProof(value)).unwrap().then(close)}
          >
            <ProofFields />
          </ActionForm>
        )}
      </ActionDialog>
    </>
  );

  return (
    <SettingRow
      title="Two-step sign-in"
      description={
        security.totpEnabled
          ? `On, with ${countOf(security.recoveryCodesLeft, 'recovery code')} left.`
          : 'Off. Turn it on to be asked for a code from your phone as well as your password.'
      }
      actions={security.totpEnabled ? whileOn : whileOff}
    >
      {codes && <RecoveryCodesDialog codes={codes} onClose={() => setCodes(undefined)} />}
    </SettingRow>
  );
}
