import type { PlanDay } from '@larder/contracts';
import { Meter } from '../../components/ui/meter.tsx';
import { formatNumber } from '../../lib/format.ts';
import { mealsOf } from '../../lib/plan.ts';
import { NUTRIENTS } from '../../lib/recipe-text.ts';
import { figuresOf } from './day-figures.ts';

const IN_GRAMS = NUTRIENTS.filter(({ unit }) => unit === 'g');

export function DayTotals({ day }: { day: PlanDay }) {
  const { totals, unplanned } = day;
  if (mealsOf(day).length === 0)
    return (
      <p className="p-4 text-sm text-muted-foreground sm:p-6">Nothing to cook on {day.day}.</p>
    );
  return (
    <section aria-label="The day's totals" className="p-4 sm:p-6">
      <h3 className="eyebrow">{day.day}, per person</h3>
      <div className="mt-3 grid gap-x-8 gap-y-4 @lg:grid-cols-2">
        {figuresOf(day).map(({ label, value, target, text, isOff }) => (
          <Meter
            key={label}
            label={label}
            value={value}
            max={target}
            valueText={isOff ? `${text} (${value > target ? 'over' : 'under'})` : text}
            tone={isOff ? 'warning' : 'primary'}
          />
        ))}
      </div>
      <dl className="mt-4 grid grid-cols-4 gap-x-4 @lg:gap-x-8">
        {IN_GRAMS.map(({ key, label }) => (
          <div key={key}>
            <dt className="text-sm text-muted-foreground">{label}</dt>
            <dd className="font-semibold tabular-nums">{formatNumber(totals[key])} g</dd>
          </div>
        ))}
      </dl>
      {unplanned && (
        <p className="mt-4 text-sm text-muted-foreground">
          That leaves about {formatNumber(unplanned.calories)} kcal
          {unplanned.sodium !== null && ` and ${formatNumber(unplanned.sodium)} mg of sodium`} for
          the meals that are not planned.
        </p>
      )}
    </section>
  );
}
