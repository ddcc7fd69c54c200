import type { ModelUsage } from '@larder/contracts';
import { Card, CardHeader } from '../../components/ui/card.tsx';
import { Loaded } from '../../components/ui/loaded.tsx';
import { Meter } from '../../components/ui/meter.tsx';
import { api } from '../../lib/api.ts';
import { formatCalendarDate, formatDollars, formatNumber } from '../../lib/format.ts';
import { useSite } from '../../lib/site.ts';

type Day = ModelUsage['days'][number];

const NEAR_CAP = 0.8;
const LISTED_DAYS = 7;

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' });

const { useModelUsageQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    modelUsage: build.query<ModelUsage, undefined>({ query: () => '/api/admin/model-usage' }),
  }),
});

/** A plan costs about a cent, which dollars and cents would round away. */
const formatCost = (dollars: number) =>
  dollars > 0 && dollars < 0.1 ? `${(dollars * 100).toFixed(2)}¢` : formatDollars(dollars);

const formatShare = (part: number, whole: number) =>
  whole > 0 ? `${Math.round((100 * part) / whole)}%` : '–';

function CapMeter({ cost, held, cap }: Day) {
  return (
    <div>
      <Meter
        label="Spent today (UTC)"
        value={cost + held}
        max={cap}
        valueText={`${formatCost(cost)} of ${formatCost(cap)}`}
        tone={cost + held >= cap * NEAR_CAP ? 'warning' : 'primary'}
      />
      <p className="mt-2 text-sm text-muted-foreground">
        {held > 0 && `Another ${formatCost(held)} is set aside for unfinished plans. `}A plan that
        could pass the cap comes from the recipe library.
      </p>
    </div>
  );
}

function Totals({ days }: { days: Day[] }) {
  const sum = (figure: Exclude<keyof Day, 'date'>) =>
    days.reduce((total, day) => total + day[figure], 0);
  const totals = {
    'Last 30 days': formatCost(sum('cost')),
    'Per plan': formatCost(sum('cost') / Math.max(1, sum('plans'))),
    Accepted: formatShare(sum('accepted'), sum('calls')),
    Tokens: compact.format(sum('inputTokens') + sum('outputTokens')),
  };
  return (
    <dl className="grid grid-cols-2 gap-2 md:grid-cols-4">
      {Object.entries(totals).map(([label, value]) => (
        <div key={label} className="rounded-2xl bg-muted px-4 py-3">
          <dt className="text-sm text-muted-foreground">{label}</dt>
          <dd className="font-semibold tabular-nums sm:text-xl">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function RecentDays({ days }: { days: Day[] }) {
  return (
    <table aria-label="Model cost by day" className="w-full text-right text-sm tabular-nums">
      <thead className="text-muted-foreground">
        <tr className="*:pb-2 *:font-medium">
          <th className="text-left">Day</th>
          <th>Plans</th>
          <th>Accepted</th>
          <th>Cost</th>
        </tr>
      </thead>
      <tbody>
        {days.slice(0, LISTED_DAYS).map(({ date, plans, calls, accepted, cost }) => (
          <tr key={date} className="border-t border-border *:py-2">
            <th scope="row" className="text-left font-medium">
              {formatCalendarDate(date)}
            </th>
            <td>{formatNumber(plans)}</td>
            <td>{formatShare(accepted, calls)}</td>
            <td>{formatCost(cost)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Spending({ today, days }: ModelUsage) {
  const site = useSite();
  const [latest] = days;
  if (!latest) {
    return (
      <p className="rounded-2xl bg-muted px-4 py-3 text-sm text-muted-foreground">
        {site?.modelConfigured === false
          ? 'No model is configured, so plans come from the recipe library and cost nothing. Set OPENAI_API_KEY or OPENAI_BASE_URL to add one.'
          : 'The model has not been called in the last 30 days.'}
      </p>
    );
  }
  return (
    <div className="space-y-5">
      {latest.date === today && <CapMeter {...latest} />}
      <Totals days={days} />
      <RecentDays days={days} />
    </div>
  );
}

export function ModelCostCard() {
  const query = useModelUsageQuery(undefined, { refetchOnMountOrArgChange: true });

  return (
    <Card>
      <CardHeader
        title="Model Cost"
        description="What AI-written recipes have cost, at the configured token prices."
      />
      <Loaded query={query} failureTitle="Unable to load the model’s cost" skeletonClass="h-40">
        {(usage) => <Spending {...usage} />}
      </Loaded>
    </Card>
  );
}
