import { requireIngredient, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { PINCH_TSP, toKitchenMeasure } from '../measures/kitchen-measure.ts';
import { gramsOf, gramsPerUnit, type Measure } from '../measures/units.ts';
import { hasTooSmallPot } from './grain-pot.ts';
import { addFood, emptyTotals, type Nutrition } from './nutrition.ts';
import type { Recipe, RecipeLine } from './recipe.ts';
import { namesSaltOutsideClause, SALT_ID } from './step-template.ts';

/** Past this, rounding has made another dish of the recipe. */
export const MAX_DISTORTION = 0.2;

/** In a bake, each ingredient with this share of the weight has to stay in proportion. */
const STRUCTURAL_SHARE = 0.05;

export interface Scale {
  people: number;
  /** Of the recipe's own serving. */
  portion: number;
  /** Of the recipe's own salt, from 1 down to 0. */
  salt?: number;
}

export interface Portion {
  /** For all people, in the order of the recipe's lines. Salt that was removed is 0. */
  grams: number[];
  perServing: Nutrition;
  /** Per serving. */
  produceGrams: number;
  /** Per serving. */
  usedCents: number;
  /** The share of the dish, by weight or by calories, that rounding moved; 1 if it cannot be cooked. */
  distortion: number;
}

const adjustableSalt = new WeakMap<Recipe, boolean>();

/** Salt can change only where the steps can follow. */
export function hasAdjustableSalt(recipe: Recipe): boolean {
  return getOrCompute(
    adjustableSalt,
    recipe,
    () =>
      !recipe.baking &&
      recipe.origin !== 'own' &&
      recipe.lines.some(({ ingredientId }) => ingredientId === SALT_ID) &&
      !recipe.steps.some(namesSaltOutsideClause),
  );
}

function lineFactor(recipe: Recipe, line: RecipeLine, { people, portion, salt = 1 }: Scale) {
  const factor = (people * portion) / recipe.servings;
  return line.ingredientId === SALT_ID && hasAdjustableSalt(recipe) ? factor * salt : factor;
}

/** What the cook measures for this line, or nothing when its salt is left out. */
export function scaleLine(
  recipe: Recipe,
  line: RecipeLine,
  ingredient: Ingredient,
  scale: Scale,
): Measure | undefined {
  const factor = lineFactor(recipe, line, scale);
  if (factor === 1 && recipe.origin === 'own') return line;
  const amount = line.amount * factor;
  if (line.ingredientId === SALT_ID && (scale.salt ?? 1) < 1 && hasAdjustableSalt(recipe)) {
    const grams = amount * (gramsPerUnit(ingredient, line.unit) ?? 0);
    if (grams <= (PINCH_TSP / 2) * (gramsPerUnit(ingredient, 'tsp') ?? 0)) return undefined;
  }
  return toKitchenMeasure(ingredient, amount, line.unit);
}

/** Rounds every line to a kitchen measure, then computes from the rounded amounts. */
export function portionRecipe(recipe: Recipe, scale: Scale, catalogue: Catalogue): Portion {
  const totals = emptyTotals();
  const grams: number[] = [];
  const idealGrams: number[] = [];
  let weight = 0;
  let movedWeight = 0;
  let calories = 0;
  let movedCalories = 0;
  for (const line of recipe.lines) {
    const ingredient = requireIngredient(catalogue, line.ingredientId);
    const measure = scaleLine(recipe, line, ingredient, scale);
    const rounded = measure ? gramsOf(ingredient, measure) : 0;
    const ideal = gramsOf(ingredient, line) * lineFactor(recipe, line, scale);
    grams.push(rounded);
    idealGrams.push(ideal);
    addFood(totals, ingredient, rounded / scale.people);
    weight += ideal;
    movedWeight += Math.abs(rounded - ideal);
    calories += ideal * ingredient.per100g.calories;
    movedCalories += Math.abs(rounded - ideal) * ingredient.per100g.calories;
  }
  const distortion = Math.max(
    movedWeight / (weight || 1),
    movedCalories / (calories || 1),
    recipe.baking ? bakeDistortion(grams, idealGrams, weight) : 0,
    hasTooSmallPot(recipe, grams, catalogue) ? 1 : 0,
  );
  const { nutrition: perServing, produceGrams, usedCents } = totals;
  return { grams, perServing, produceGrams, usedCents, distortion };
}

/** Halved, because a batter stands two fifths more or less egg but no more. */
function bakeDistortion(grams: number[], idealGrams: number[], weight: number): number {
  const errors = idealGrams.map((ideal, index) => {
    const rounded = grams[index] ?? 0;
    return Math.max(ideal, rounded) < weight * STRUCTURAL_SHARE ? 0 : Math.abs(rounded / ideal - 1);
  });
  return Math.max(0, ...errors) / 2;
}
