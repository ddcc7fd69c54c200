import type { Backlog, QueueOverview } from '@larder/contracts';
import { Alert } from '../../components/ui/alert.tsx';
import { Badge } from '../../components/ui/badge.tsx';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { api } from '../../lib/api.ts';
import { countOf, formatNumber } from '../../lib/format.ts';

const REFRESH_MS = 5000;

const QUEUE_NAMES: Record<string, string> = {
  'billing-email': 'Email changes for Stripe',
  generation: 'Meal plans',
  mail: 'Mail',
  'store-list': 'Store list refresh',
  'trial-reminder': 'Trial reminders',
};

const { useQueueOverviewQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    queueOverview: build.query<QueueOverview, undefined>({ query: () => '/api/admin/queues' }),
  }),
});

const nameOf = (queue: string) =>
  QUEUE_NAMES[queue] ?? queue.replace(/^erasure-/, 'Account deletion: ').replaceAll('-', ' ');

function formatAge(seconds: number) {
  if (seconds < 120) return countOf(Math.round(seconds), 'second');
  if (seconds < 7200) return countOf(Math.round(seconds / 60), 'minute');
  return countOf(Math.round(seconds / 3600), 'hour');
}

function QueueRow({ queue, unfinished, retrying, oldestSeconds }: Backlog) {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1 rounded-2xl bg-muted px-4 py-3">
      <span className="font-medium first-letter:uppercase">{nameOf(queue)}</span>
      <span className="flex flex-wrap items-center gap-2 text-muted-foreground tabular-nums">
        {unfinished === 0
          ? 'Idle'
          : `${countOf(unfinished, 'job')}, oldest ${formatAge(oldestSeconds)}`}
        {retrying > 0 && <Badge variant="warning">{formatNumber(retrying)} retrying</Badge>}
      </span>
    </li>
  );
}

function Queues({ queues, unreachable }: QueueOverview) {
  return (
    <>
      {unreachable.length > 0 && (
        <Alert variant="warning" title="Some jobs are not counted" className="mb-4">
          No answer from: {unreachable.join(', ')}.
        </Alert>
      )}
      <ul aria-label="Queues" className="grid gap-2 text-sm md:grid-cols-2">
        {queues.map((backlog) => (
          <QueueRow key={backlog.queue} {...backlog} />
        ))}
      </ul>
    </>
  );
}

export function QueueCard() {
  const query = useQueueOverviewQuery(undefined, {
    pollingInterval: REFRESH_MS,
    refetchOnMountOrArgChange: true,
  });

  return (
    <Card>
      <CardHeader
        title="Background Jobs"
        description="Work that is waiting or under way. A job that fails is tried again until it succeeds."
      />
      <Loaded query={query} failureTitle="Unable to load the queues" skeletonClass="h-64">
        {(overview) => <Queues {...overview} />}
      </Loaded>
    </Card>
  );
}
