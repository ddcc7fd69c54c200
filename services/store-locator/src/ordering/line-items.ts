import type { GroceryItem, ShoppingList } from '@larder/contracts';

interface Measurement {
  quantity: number;
  unit: string;
}

export interface LineItem {
  name: string;
  display_text: string;
  line_item_measurements?: Measurement[];
}

type Purchase = Pick<GroceryItem, 'packages' | 'packageLabel'>;

/** A package's size in a unit on Instacart's list. Any other unit would spoil the quantity. */
function sizeOf(label: string): Measurement | undefined {
  const [, amount, unit] = /^(\d+(?:\.\d+)?) (oz|lb|fl oz)\b/.exec(label) ?? [];
  if (unit)
    return { quantity: Number(amount), unit: { oz: 'ounce', lb: 'pound' }[unit] ?? 'fl oz ounce' };
  const [, half, volume] = /^(half[ -])?(gallon|quart|pint)\b/.exec(label) ?? [];
  return volume ? { quantity: half ? 0.5 : 1, unit: volume } : undefined;
}

/** Alternative measures of one amount, which Instacart tries in order. */
export function measurementsOf({ packages, packageLabel }: Purchase): Measurement[] {
  const counted = {
    quantity: packages,
    unit: /\b(each|can|bunch|head)\b/.exec(packageLabel)?.[1] ?? 'package',
  };
  const size = sizeOf(packageLabel);
  if (!size) return [counted];
  // The total comes first, since the store's package may not be the size of ours.
  return [{ quantity: Number((size.quantity * packages).toFixed(2)), unit: size.unit }, counted];
}

export function lineItemsOf(
  { items, ownItems, tickedIds }: Pick<ShoppingList, 'items' | 'ownItems' | 'tickedIds'>,
  trip: number,
): LineItem[] {
  const isWanted = (item: { id: string; trip: number }) =>
    item.trip === trip && !tickedIds.includes(item.id);
  return [
    ...items
      .filter((item) => isWanted(item) && item.packages > 0)
      .map((item) => ({
        name: item.item,
        display_text: `${item.item} (${item.quantity})`,
        line_item_measurements: measurementsOf(item),
      })),
    ...ownItems.filter(isWanted).map(({ text }) => ({ name: text, display_text: text })),
  ];
}
