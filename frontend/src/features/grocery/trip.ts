import type { GroceryItem, OwnItem, ShoppingList } from '@larder/contracts';
import { formatCalendarDate, formatDollars } from '../../lib/format.ts';

export const PANTRY_CHECK = 'Pantry check';
export const AT_HOME = 'Already at home';
export const OWN_ITEMS = 'Your own items';

export type ListContent = Pick<ShoppingList, 'items' | 'ownItems' | 'tickedIds' | 'tripDates'>;

export const sumDollars = (amounts: number[]) =>
  amounts.reduce((cents, amount) => cents + Math.round(amount * 100), 0) / 100;

/** A staple left from an earlier trip is still charged for its share, so it is still checked. */
export const needsTick = ({ coveredBy, staple }: GroceryItem) =>
  coveredBy === null || (staple && coveredBy === 'earlierTrip');

function sectionOf(item: GroceryItem) {
  if (item.staple) return PANTRY_CHECK;
  return item.coveredBy ? AT_HOME : item.section;
}

/** One shopping trip: its sections in walking order, and what is left of it. */
export function tripOf(list: ListContent, number: number) {
  const items = list.items.filter(({ trip }) => trip === number);
  const ownItems = list.ownItems.filter(({ trip }) => trip === number);
  const ticked = new Set(list.tickedIds);
  const toTick = [
    ...items.filter(needsTick).map(({ id, estimatedCost }) => ({ id, cost: estimatedCost })),
    ...ownItems.map(({ id, cost }) => ({ id, cost: cost ?? 0 })),
  ];
  const left = toTick.filter(({ id }) => !ticked.has(id));
  const names = [...new Set(items.map(sectionOf))].sort(
    (a, b) => Number(a === AT_HOME) - Number(b === AT_HOME),
  );
  return {
    number,
    date: list.tripDates[number - 1] ?? '',
    sections: names.map((name) => ({
      name,
      items: items.filter((item) => sectionOf(item) === name),
    })),
    ownItems,
    ticked,
    itemCount: toTick.length,
    leftCount: left.length,
    total: sumDollars(toTick.map(({ cost }) => cost)),
    leftToSpend: sumDollars(left.map(({ cost }) => cost)),
  };
}

export type Trip = ReturnType<typeof tripOf>;

export const tripDay = ({ date }: Trip) =>
  formatCalendarDate(date, { weekday: 'long', month: 'short', day: 'numeric' });

/** Nothing, when the plan already counts staples as whole packages. */
export function staplesNote({ items, tripDates }: ListContent) {
  const extra = sumDollars(
    items
      .filter(({ staple }) => staple)
      .flatMap((item) => [item.packages * item.packagePrice, -item.estimatedCost]),
  );
  if (extra <= 0) return undefined;
  const scope = tripDates.length > 1 ? ' over the whole plan' : '';
  return `Counted for the share you use. Buying them all new would add ${formatDollars(extra)}${scope}.`;
}

/** A bare count, beside the amount needed, would not say which is which. */
export const purchaseOf = ({ quantity, packages, packageLabel }: GroceryItem) =>
  packages > 0 && packageLabel === 'each' ? `Buy ${quantity}` : quantity;

/** The amount that the meals use, without what the line's name and purchase already say. */
export function needOf({ needed, quantity, packageLabel }: GroceryItem) {
  if (packageLabel === 'each' && needed.startsWith(`${quantity} `)) return undefined;
  return `need ${needed.replace(/\) .*/, ')')}`;
}

/** What is still to buy, for a message or a notes app. */
export function tripAsText(trip: Trip) {
  const isLeft = ({ id }: GroceryItem | OwnItem) => !trip.ticked.has(id);
  const lineOf = (item: GroceryItem) =>
    `${item.item}: ${item.quantity} (need ${item.needed})${item.freezeNote ? `. ${item.freezeNote}` : ''}`;
  const sections = [
    ...trip.sections.map(({ name, items }) => ({
      name,
      lines: items.filter((item) => needsTick(item) && isLeft(item)).map(lineOf),
    })),
    { name: OWN_ITEMS, lines: trip.ownItems.filter(isLeft).map(({ text }) => text) },
  ];
  return [
    `Groceries for ${tripDay(trip)}`,
    ...sections
      .filter(({ lines }) => lines.length > 0)
      .map(({ name, lines }) => [name, ...lines.map((line) => `- ${line}`)].join('\n')),
    `Left to spend: about ${formatDollars(trip.leftToSpend)}`,
  ].join('\n\n');
}
