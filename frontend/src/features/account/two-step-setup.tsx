import { QRCodeSVG } from 'qrcode.react';
import { useState } from 'react';
import { Input } from '../../components/ui/input.tsx';
import { useEnableTotpMutation, useStartTotpMutation, type Authenticator } from './account-api.ts';
import { ActionField, ActionForm } from './action-form.tsx';
import { ProofFields, readProof } from './proof-fields.tsx';

export function TwoStepSetup({
  onEnabled,
}: {
  onEnabled: (reply: { recoveryCodes: string[] }) => void;
}) {
  const [start] = useStartTotpMutation();
  const [enable] = useEnableTotpMutation();
  const [authenticator, setAuthenticator] = useState<Authenticator>();

  if (!authenticator) {
    return (
      <ActionForm
        submitLabel="Continue"
        onSubmit={(value) => start(readProof(value)).unwrap().then(setAuthenticator)}
      >
        <ProofFields />
      </ActionForm>
    );
  }
  return (
    <ActionForm
      submitLabel="Turn On"
      onSubmit={(value) =>
        enable({ code: value('code') })
          .unwrap()
          .then(onEnabled)
      }
    >
      <p className="text-sm">
        Scan this with an authenticator app,{' '}
        <a href={authenticator.uri} className="link">
          open it in one
        </a>{' '}
        on this device, or type the key below it.
      </p>
      <QRCodeSVG
        value={authenticator.uri}
        size={192}
        marginSize={4}
        title="Setup code for an authenticator app"
        className="mx-auto rounded-xl"
      />
      <code className="block text-center text-sm text-balance select-all">
        {authenticator.secret.replace(/.{4}(?=.)/g, '$& ')}
      </code>
      <ActionField name="code" label="Code" hint="The six digits that the app shows.">
        <Input name="code" inputMode="numeric" autoComplete="one-time-code" required autoFocus />
      </ActionField>
    </ActionForm>
  );
}
