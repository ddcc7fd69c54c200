import type { Ingredient } from '../catalogue/catalogue.ts';
import type { Unit } from '../recipes/recipe-schema.ts';

export const GRAMS_PER_OUNCE = 28.349523125;
export const TEASPOONS = { tsp: 1, tbsp: 3, cup: 48 } as const;
export const OUNCES = { oz: 1, lb: 16 } as const;

export interface Measure {
  amount: number;
  unit: Unit;
}

/**
 * Edible grams in one unit, or nothing when the food is not measured that way. A cook weighs
 * food as bought, with its bone or peel, but fills a cup with what is eaten.
 */
export function gramsPerUnit(ingredient: Ingredient, unit: Unit): number | undefined {
  switch (unit) {
    case 'piece':
      return ingredient.piece?.edibleGrams;
    case 'g':
      return ingredient.edibleShare;
    case 'oz':
    case 'lb':
      return OUNCES[unit] * GRAMS_PER_OUNCE * ingredient.edibleShare;
    default:
      return ingredient.gramsPerCup && (ingredient.gramsPerCup * TEASPOONS[unit]) / TEASPOONS.cup;
  }
}

/** In whole hundredths, rounded down so that the parts of a package never add up to more. */
export function gramsOf(ingredient: Ingredient, { amount, unit }: Measure): number {
  const perUnit = gramsPerUnit(ingredient, unit);
  if (perUnit === undefined) throw new Error(`${ingredient.name} has no weight per ${unit}.`);
  return Math.max(1, Math.floor(amount * perUnit * 100 + 1e-6)) / 100;
}
