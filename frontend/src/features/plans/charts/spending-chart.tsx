import type { Plan } from '@larder/contracts';
import { formatDollars } from '../../../lib/format.ts';

export function SpendingChart({ plan: { groceryList, totalCost, usedCost } }: { plan: Plan }) {
  const costs = new Map<string, number>();
  for (const { section, estimatedCost } of groceryList)
    costs.set(section, (costs.get(section) ?? 0) + estimatedCost);
  const sections = [...costs].filter(([, cost]) => cost > 0).sort(([, a], [, b]) => b - a);
  const most = Math.max(...costs.values());
  return (
    <figure className="col-span-full">
      <figcaption>
        <span className="block font-display text-lg">Where the money goes</span>
        <span className="text-sm text-muted-foreground">
          {formatDollars(totalCost)} at the checkout, in whole packages at estimated prices. The
          meals use {formatDollars(usedCost)} worth of food.
        </span>
      </figcaption>
      <ul className="mt-4 grid grid-cols-[fit-content(40%)_1fr_auto] gap-x-3 gap-y-2 text-sm">
        {sections.map(([section, cost]) => (
          <li key={section} className="col-span-3 grid grid-cols-subgrid items-center">
            {section}
            <span
              aria-hidden
              className="h-4 min-w-0.5 rounded-r-md bg-chart-3"
              style={{ width: `${(100 * cost) / most}%` }}
            />
            <span className="text-right font-semibold tabular-nums">{formatDollars(cost)}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
