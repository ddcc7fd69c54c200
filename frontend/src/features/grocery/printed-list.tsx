import type { Plan } from '@larder/contracts';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDollars } from '../../lib/format.ts';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';
import {
  needsTick,
  OWN_ITEMS,
  PANTRY_CHECK,
  staplesNote,
  tripDay,
  tripOf,
  type ListContent,
} from './trip.ts';

const DAYS_PER_TRIP = 7;

/** Printing cannot wait for the network, so the plan's own copy stands in until the list arrives. */
const listOf = ({ groceryList, days }: Plan): ListContent => ({
  items: groceryList,
  ownItems: [],
  tickedIds: [],
  tripDates: days.filter((_, index) => index % DAYS_PER_TRIP === 0).map(({ date }) => date),
});

interface LineProps {
  name: string;
  note?: string;
  cost: number | null;
  isTicked: boolean;
}

function Line({ name, note, cost, isTicked }: LineProps) {
  return (
    <li className="flex break-inside-avoid gap-2 py-0.5">
      <span className="mt-0.5 size-3 shrink-0 rounded-xs border border-foreground">
        {isTicked && <Check aria-label="Ticked" strokeWidth={4} className="size-full" />}
      </span>
      <span className="min-w-0 flex-1 first-letter:uppercase">
        <span className="font-semibold">{name}</span>
        {note && `: ${note}`}
      </span>
      {cost !== null && <span className="tabular-nums">{formatDollars(cost)}</span>}
    </li>
  );
}

function Section({ name, note, children }: { name: string; note?: string; children: ReactNode }) {
  return (
    <section className="mb-3">
      <h3 className="mb-1 break-after-avoid border-b text-sm">{name}</h3>
      {note && <p className="italic">{note}</p>}
      <ul>{children}</ul>
    </section>
  );
}

/** One page for each trip. */
export default function PrintedList({ plan }: { plan: Plan }) {
  const list = useShoppingList(ownListPath(plan.id)).list ?? listOf(plan);
  const trips = list.tripDates.map((_, index) => tripOf(list, index + 1));
  return trips.map((trip) => (
    <article key={trip.number} className="text-xs not-first-of-type:break-before-page">
      <header className="mb-4 flex items-baseline justify-between gap-4">
        <h2 className="text-lg">Grocery list for {tripDay(trip)}</h2>
        <p className="text-sm font-semibold">Total {formatDollars(trip.total)}</p>
      </header>
      <div className="columns-2 gap-8">
        {trip.sections.map(({ name, items }) => (
          <Section
            key={name}
            name={name}
            note={name === PANTRY_CHECK ? staplesNote(list) : undefined}
          >
            {items.map((item) => (
              <Line
                key={item.id}
                name={item.item}
                note={`${item.quantity}, need ${item.needed}. ${item.freezeNote ?? ''}`}
                cost={needsTick(item) ? item.estimatedCost : null}
                isTicked={!needsTick(item) || trip.ticked.has(item.id)}
              />
            ))}
          </Section>
        ))}
        {trip.ownItems.length > 0 && (
          <Section name={OWN_ITEMS}>
            {trip.ownItems.map(({ id, text, cost }) => (
              <Line key={id} name={text} cost={cost} isTicked={trip.ticked.has(id)} />
            ))}
          </Section>
        )}
      </div>
      <p className="mt-2">Prices are national estimates. Always read labels for allergens.</p>
    </article>
  ));
}
