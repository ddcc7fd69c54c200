import { Download } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { toast } from '../../components/ui/toast.ts';
import { saveFile } from '../../lib/download.ts';
import type { FormValues } from '../../lib/form-values.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useEndSession } from '../../lib/session.ts';
import { useDeleteAccountMutation, useExportAccountMutation } from './account-api.ts';
import { ActionDialog } from './action-dialog.tsx';
import { ActionForm } from './action-form.tsx';
import { ProofFields, readProof } from './proof-fields.tsx';
import { SettingRow } from './setting-row.tsx';
import { ShareLinkSettings } from './share-link-settings.tsx';

export function DataCard() {
  const [exportAccount, { isLoading }] = useExportAccountMutation();
  const [deleteAccount] = useDeleteAccountMutation();
  const endSession = useEndSession();

  async function download() {
    const data = await exportAccount(undefined).unwrap();
    saveFile(new Blob([JSON.stringify(data, null, 2)]), 'larder-data.json');
  }

  async function erase(value: FormValues) {
    await deleteAccount(readProof(value)).unwrap();
    await endSession();
    toast({ title: 'Your account was deleted', description: 'Thank you for cooking with Larder.' });
  }

  return (
    <Card>
      <CardHeader title="Your Data" />
      <ShareLinkSettings />
      <SettingRow
        title="Export"
        description="Your profile, plans, lists, recipes and subscription in one JSON file."
        actions={
          <Button
            variant="outline"
            size="sm"
            loading={isLoading}
            onClick={() => void download().catch(reportFailure('Download failed'))}
          >
            <Download aria-hidden />
            Download My Data
          </Button>
        }
      />
      <SettingRow
        title="Delete"
        description="Erases your account and everything in it, and ends your subscription."
        actions={
          <ActionDialog
            title="Delete Account"
            destructive
            description="Your plans, lists and recipes are erased for good. A subscription ends now, with no refund for the rest of its period."
          >
            {() => (
              <ActionForm submitLabel="Delete for Good" destructive onSubmit={erase}>
                <ProofFields />
              </ActionForm>
            )}
          </ActionDialog>
        }
      />
    </Card>
  );
}
