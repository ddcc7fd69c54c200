import type { Ingredient } from '../catalogue/catalogue.ts';
import { PINCH_TSP } from './kitchen-measure.ts';
import type { Measure } from './units.ts';

const FRACTIONS = [
  [1 / 8, '⅛'],
  [1 / 4, '¼'],
  [1 / 3, '⅓'],
  [1 / 2, '½'],
  [2 / 3, '⅔'],
  [3 / 4, '¾'],
] as const;

export function formatAmount(amount: number): string {
  const whole = Math.floor(amount);
  const fraction = FRACTIONS.find(([value]) => Math.abs(amount - whole - value) < 0.001);
  return fraction ? `${whole || ''}${fraction[1]}` : String(Number(amount.toFixed(3)));
}

/** "1½ cups", "12 oz"; a count of pieces stands alone. */
export function formatMeasure({ amount, unit }: Measure): string {
  if (unit === 'piece') return formatAmount(amount);
  if (unit === 'tsp' && amount === PINCH_TSP) return '1 pinch';
  return `${formatAmount(amount)} ${unit === 'cup' && amount > 1 ? 'cups' : unit}`;
}

/** "1½ cups brown rice", "2 garlic cloves". Pieces carry their own name. */
export function formatFood(ingredient: Ingredient, measure: Measure, name: string): string {
  const { piece } = ingredient;
  if (measure.unit !== 'piece' || !piece) return `${formatMeasure(measure)} ${name}`;
  return `${formatMeasure(measure)} ${measure.amount > 1 ? piece.many : piece.one}`;
}
