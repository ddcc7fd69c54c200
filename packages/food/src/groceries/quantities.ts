import type { Ingredient } from '../catalogue/catalogue.ts';
import { formatAmount, formatMeasure } from '../measures/format-measure.ts';
import { toKitchenMeasure } from '../measures/kitchen-measure.ts';
import { gramsPerUnit } from '../measures/units.ts';
import type { Purchase } from './purchases.ts';

const BY_WEIGHT: readonly Ingredient['section'][] = ['Produce', 'Meat & Seafood'];

/** An edible weight as a shopper thinks of it: "3 onions", "1½ lb", "2 cups". */
export function describeGrams(ingredient: Ingredient, grams: number): string {
  const { piece, gramsPerCup, section } = ingredient;
  if (piece && section !== 'Meat & Seafood') {
    const count = Math.ceil(grams / piece.edibleGrams / piece.step - 0.02) * piece.step;
    const amount = Math.max(count, piece.step);
    return `${formatAmount(amount)} ${amount > 1 ? piece.many : piece.one}`;
  }
  const unit = gramsPerCup && !BY_WEIGHT.includes(section) ? 'cup' : 'oz';
  const amount = grams / (gramsPerUnit(ingredient, unit) ?? 1);
  return formatMeasure(toKitchenMeasure(ingredient, amount, unit));
}

/** What to take from the shelf, or why there is nothing to take. */
export function describePurchase({ packages, size, carriedGrams }: Purchase): string {
  if (packages === 0) return carriedGrams > 0 ? 'Left from an earlier trip' : 'You have this';
  return size.label === 'each' ? String(packages) : `${packages} × ${size.label}`;
}
