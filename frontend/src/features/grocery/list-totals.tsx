import { formatDollars } from '../../lib/format.ts';
import { sumDollars, type ListContent, type Trip } from './trip.ts';

export function ListTotals({ list, trip }: { list: ListContent; trip: Trip }) {
  const hasTrips = list.tripDates.length > 1;
  const ownCost = sumDollars(trip.ownItems.map(({ cost }) => cost ?? 0));
  const lines: [label: string, dollars: number][] = [];
  if (ownCost > 0)
    lines.push(['For the meals', sumDollars([trip.total, -ownCost])], ['Added items', ownCost]);
  if (hasTrips)
    lines.push(['Meals on all trips', sumDollars(list.items.map((item) => item.estimatedCost))]);
  return (
    <div className="border-t-2 border-dashed pt-4">
      <dl className="space-y-1 tabular-nums">
        <div className="flex justify-between gap-3 font-display text-xl">
          <dt>{hasTrips ? `Total for trip ${trip.number}` : 'Total'}</dt>
          <dd>{formatDollars(trip.total)}</dd>
        </div>
        {lines.map(([label, amount]) => (
          <div key={label} className="flex justify-between gap-3 text-sm">
            <dt className="text-muted-foreground">{label}</dt>
            <dd>{formatDollars(amount)}</dd>
          </div>
        ))}
      </dl>
      <p className="mt-3 text-sm text-muted-foreground">
        Prices are national estimates. Open an item for its price’s source and date. Always read
        labels for allergens.
      </p>
    </div>
  );
}
