import type { StoreLoad } from '@larder/contracts';
import { Download } from 'lucide-react';
import { useEffect } from 'react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { countOf, formatInstant, formatNumber } from '../../lib/format.ts';
import { storesApi } from './stores-api.ts';

const POLL_MS = 1000;

function LoadReport({ state, rowsRead, storesKept, skipped, error, updatedAt }: StoreLoad) {
  const counts = `${countOf(rowsRead, 'row')} read, ${countOf(storesKept, 'store')} kept.`;
  const reasons = Object.entries(skipped).sort(([, a], [, b]) => b - a);
  return (
    <>
      {state === 'running' && (
        <Alert title="Downloading">{counts} Searches use the present list until this ends.</Alert>
      )}
      {state === 'done' && (
        <Alert variant="success" title={`Loaded on ${formatInstant(updatedAt)}`}>
          {counts}
        </Alert>
      )}
      {state === 'failed' && (
        <Alert variant="destructive" title="The last load failed, and changed nothing">
          {error}
        </Alert>
      )}
      {reasons.length > 0 && (
        <table className="w-full text-sm">
          <thead>
            <tr className="*:pb-2 *:font-semibold">
              <th className="text-left">Reason for skipping</th>
              <th className="text-right">Rows</th>
            </tr>
          </thead>
          <tbody>
            {reasons.map(([reason, count]) => (
              <tr key={reason} className="border-t *:py-2">
                <td className="first-letter:uppercase">{reason}</td>
                <td className="text-right tabular-nums">{formatNumber(count)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}

export function StoreListCard() {
  const query = storesApi.useStoreListQuery(undefined);
  const { data, refetch } = query;
  const [refresh, start] = storesApi.useRefreshStoreListMutation();
  const isRunning = data?.lastLoad?.state === 'running';

  useEffect(() => {
    if (!isRunning) return;
    const poll = setInterval(() => void refetch(), POLL_MS);
    return () => clearInterval(poll);
  }, [isRunning, refetch]);

  return (
    <Card>
      <CardHeader
        title="Store List"
        description="USDA’s public list of about 250,000 SNAP retailers. Larder keeps the grocery stores."
        actions={
          <Button
            variant="outline"
            size="sm"
            loading={isRunning || start.isLoading}
            onClick={() => void refresh(undefined).then(refetch)}
          >
            <Download aria-hidden /> Download Store List
          </Button>
        }
      />
      <div className="space-y-4">
        {start.error && <Alert variant="destructive">{errorMessage(start.error)}</Alert>}
        <Loaded query={query} failureTitle="Unable to load the store list" skeletonClass="h-8 w-48">
          {({ storeCount, lastLoad }) => (
            <>
              <p className="font-display text-2xl">
                {storeCount === 0 ? 'No stores loaded' : countOf(storeCount, 'store')}
              </p>
              {lastLoad && <LoadReport {...lastLoad} />}
            </>
          )}
        </Loaded>
      </div>
    </Card>
  );
}
