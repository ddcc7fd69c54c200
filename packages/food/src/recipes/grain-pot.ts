import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { gramsOf } from '../measures/units.ts';
import type { Recipe } from './recipe.ts';
import { keysIn } from './step-template.ts';

const SMALLEST_POT = { amount: 1 / 4, unit: 'cup' } as const;
const WATER = /^water(#|$)/;

interface Pot {
  lineIndex: number;
  leastGrams: number;
}

const pots = new WeakMap<Recipe, Pot[]>();

/** Grains and pulses that a step puts in water with nothing but seasonings. */
function findPots({ lines, steps }: Recipe, catalogue: Catalogue): Pot[] {
  const foods = lines
    .map((line, lineIndex) => {
      return { ...line, lineIndex, food: requireIngredient(catalogue, line.ingredientId) };
    })
    .filter(({ key, food }) => !food.staple && !WATER.test(key));
  return steps
    .map(keysIn)
    .filter((keys) => keys.some((key) => WATER.test(key)))
    .map((keys) => foods.filter(({ key }) => keys.includes(key)))
    .flatMap((inPot) => (inPot.length === 1 ? inPot : []))
    .filter(({ unit, food }) => unit === 'cup' && food.section === 'Grains & Pasta')
    .map(({ lineIndex, food }) => ({ lineIndex, leastGrams: gramsOf(food, SMALLEST_POT) }));
}

/** Two spoonfuls of rice boil dry long before they are done. `grams` is by line. */
export function hasTooSmallPot(recipe: Recipe, grams: number[], catalogue: Catalogue): boolean {
  return getOrCompute(pots, recipe, () => findPots(recipe, catalogue)).some(
    ({ lineIndex, leastGrams }) => (grams[lineIndex] ?? 0) < leastGrams,
  );
}
