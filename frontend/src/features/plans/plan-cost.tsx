import type { Plan } from '@larder/contracts';
import { Meter } from '../../components/ui/meter.tsx';
import { formatDollars } from '../../lib/format.ts';

export function PlanCost({ plan: { totalCost, dayCount, metadata } }: { plan: Plan }) {
  const { budget, peopleCount } = metadata.requestData;
  const isOver = metadata.overBudgetBy > 0;
  const balance = isOver
    ? `${formatDollars(metadata.overBudgetBy)} over`
    : `${formatDollars(budget - totalCost)} under`;
  return (
    <div className="rounded-2xl bg-muted px-4 py-3 @xl:w-72 @xl:shrink-0">
      <p className="flex flex-wrap items-baseline gap-x-2 text-sm text-muted-foreground">
        <span className="font-display text-3xl text-foreground">{formatDollars(totalCost)}</span> at
        the checkout
      </p>
      <Meter
        hideLabel
        className="my-2"
        label="Cost against the budget"
        value={totalCost}
        max={budget}
        valueText={`${formatDollars(totalCost)} of ${formatDollars(budget)}`}
        tone={isOver ? 'destructive' : 'primary'}
      />
      <p className="text-sm text-muted-foreground">
        <b className={isOver ? 'font-semibold text-destructive' : 'font-semibold text-success'}>
          {balance}
        </b>{' '}
        your {formatDollars(budget)} budget
        <span className="block">
          {formatDollars(totalCost / peopleCount / dayCount)} per person per day
        </span>
      </p>
    </div>
  );
}
