import { MAX_PANTRY_GRAMS, type ParsedOf, type routes } from '@larder/contracts';
import { formatMeasure, gramsPerUnit, type Ingredient } from '@larder/food';
import { invalidField } from '@larder/service-kit';

const MEASURES = ['piece', 'cup', 'oz', 'lb', 'g'] as const;

function weigh(food: Ingredient, amount: number, unit: string) {
  const count = formatMeasure({ amount, unit: 'piece' });
  const size = food.packages.find(({ label }) => label === unit);
  if (size) {
    return {
      grams: amount * size.edibleGrams,
      label: unit === 'each' ? count : `${count} × ${unit}`,
    };
  }
  const measure = MEASURES.find((name) => name === unit);
  const perUnit = measure && gramsPerUnit(food, measure);
  if (!measure || !perUnit) throw invalidField('unit', `We can't measure ${food.name} that way.`);
  return {
    grams: amount * perUnit,
    label:
      measure === 'piece' && food.piece
        ? `${count} ${amount > 1 ? food.piece.many : food.piece.one}`
        : formatMeasure({ amount, unit: measure }),
  };
}

/** The edible weight of what the user has, and the amount as they gave it. */
export function readPantryAmount(
  food: Ingredient,
  { grams, amount, unit }: ParsedOf<typeof routes.stockPantry, 'body'>,
) {
  if (grams !== undefined) return { grams, label: null };
  if (amount === undefined || unit === undefined)
    throw invalidField('amount', 'Give an amount with its unit, or a weight in grams.');
  const stock = weigh(food, amount, unit);
  if (stock.grams > MAX_PANTRY_GRAMS)
    throw invalidField(
      'amount',
      `The pantry holds at most ${MAX_PANTRY_GRAMS / 1000} kg of one food.`,
    );
  return stock;
}
