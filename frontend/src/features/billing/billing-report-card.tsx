import type { BillingReport } from '@larder/contracts';
import { RotateCw } from 'lucide-react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { countOf, formatDollars, formatNumber } from '../../lib/format.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { useBillingReportQuery, useReconcileMutation } from './admin-api.ts';
import { StatusBadge } from './status-badge.tsx';

const formatMoment = (instant: string) =>
  new Date(instant).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });

function Figures({ monthlyRevenue, pendingWebhooks, mismatchCount }: BillingReport) {
  const figures = [
    ['Monthly revenue', formatDollars(monthlyRevenue), 'Without trials and test accounts'],
    ['Mismatches', formatNumber(mismatchCount), 'Repaired in the last 30 days'],
    ['Waiting webhooks', formatNumber(pendingWebhooks), 'Stored, not yet applied'],
  ];
  return (
    <dl className="grid gap-3 sm:grid-cols-3">
      {figures.map(([label, value, note]) => (
        <div key={label} className="rounded-2xl bg-muted p-4">
          <dt className="text-sm font-semibold">{label}</dt>
          <dd className="mt-1 text-3xl font-semibold">{value}</dd>
          <dd className="text-sm text-muted-foreground">{note}</dd>
        </div>
      ))}
    </dl>
  );
}

function Subscribers({ subscribers }: BillingReport) {
  return (
    <section>
      <h3 className="mb-2 text-lg">Subscribers by status</h3>
      {subscribers.length === 0 && (
        <p className="text-sm text-muted-foreground">No one has signed up yet.</p>
      )}
      <ul className="divide-y">
        {subscribers.map(({ status, count }) => (
          <li
            key={status}
            className="flex items-center justify-between py-2 font-semibold tabular-nums"
          >
            <StatusBadge status={status} /> {formatNumber(count)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Reconciliation({
  reconciliation: { finishedAt, checked, failed },
  mismatches,
}: BillingReport) {
  return (
    <section className="min-w-0 space-y-2">
      <h3 className="text-lg">Reconciliation</h3>
      <p className="text-sm text-muted-foreground">
        {finishedAt
          ? `Compared ${countOf(checked, 'customer')} with Stripe on ${formatMoment(finishedAt)}.`
          : 'It has not finished a run yet.'}
      </p>
      {failed > 0 && (
        <Alert variant="warning">
          {countOf(failed, 'customer')} could not be read from Stripe. Billing’s log names them.
        </Alert>
      )}
      <ul className="divide-y text-sm wrap-anywhere">
        {mismatches.map(({ id, userId, foundAt, differences }) => (
          <li key={id} className="py-2">
            <p className="font-semibold">
              User {userId}, {formatMoment(foundAt)}
            </p>
            {differences.map(({ field, stored, actual }) => (
              <p key={field} className="text-muted-foreground">
                {field} was {stored}; Stripe has {actual}
              </p>
            ))}
          </li>
        ))}
      </ul>
    </section>
  );
}

export function BillingReportCard() {
  const query = useBillingReportQuery(undefined, { refetchOnMountOrArgChange: true });
  const [reconcile, { isLoading }] = useReconcileMutation();
  const reconcileNow = () =>
    reconcile(undefined).unwrap().catch(reportFailure('Reconciliation failed'));

  return (
    <Card>
      <CardHeader
        title="Billing"
        actions={
          <Button
            variant="outline"
            size="sm"
            loading={isLoading}
            onClick={() => void reconcileNow()}
          >
            <RotateCw aria-hidden /> Reconcile Now
          </Button>
        }
      />
      <Loaded query={query} failureTitle="Unable to load billing" skeletonClass="h-56">
        {(report) => (
          <>
            <Figures {...report} />
            <div className="mt-6 grid grid-cols-1 gap-x-10 gap-y-6 md:grid-cols-[1fr_2fr]">
              <Subscribers {...report} />
              <Reconciliation {...report} />
            </div>
          </>
        )}
      </Loaded>
    </Card>
  );
}
