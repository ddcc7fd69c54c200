import type { Plan } from '@larder/contracts';
import { formatNumber } from '../../../lib/format.ts';
import { GENERAL_SODIUM_LIMIT_MG, caloriesOf, sodiumOf } from '../day-figures.ts';
import { DayChart } from './day-chart.tsx';
import { SpendingChart } from './spending-chart.tsx';

export default function PlanCharts({ plan }: { plan: Plan }) {
  return (
    <div className="grid gap-8 @2xl:grid-cols-2">
      <DayChart
        title="Calories per person (kcal)"
        targetLabel="Target for the meals planned"
        days={plan.days}
        figureOf={caloriesOf}
        barClass="bg-chart-1"
      />
      <DayChart
        title="Sodium per person (mg)"
        targetLabel={
          plan.request.sodiumRestriction.enabled
            ? 'Your limit for the meals planned'
            : `The general limit of ${formatNumber(GENERAL_SODIUM_LIMIT_MG)} mg`
        }
        days={plan.days}
        figureOf={sodiumOf}
        barClass="bg-chart-4"
      />
      <SpendingChart plan={plan} />
    </div>
  );
}
