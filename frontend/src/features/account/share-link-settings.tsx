import { Link2Off } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { toast } from '../../components/ui/toast.ts';
import { countOf } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useRevokeShareLinksMutation } from './account-api.ts';
import { SettingRow } from './setting-row.tsx';

export function ShareLinkSettings() {
  const [revokeShareLinks, { isLoading }] = useRevokeShareLinksMutation();

  async function turnOff() {
    const { revoked } = await revokeShareLinks(undefined).unwrap();
    toast({
      title: revoked > 0 ? `${countOf(revoked, 'link')} turned off` : 'You have no shared lists',
    });
  }

  return (
    <SettingRow
      title="Shared lists"
      description="A link to a grocery list works until you turn it off, also after your subscription ends."
      actions={
        <Button
          variant="outline"
          size="sm"
          loading={isLoading}
          onClick={() => void turnOff().catch(reportFailure('The links were not turned off'))}
        >
          <Link2Off aria-hidden />
          Turn Off All Links
        </Button>
      }
    />
  );
}
