import type { PlanMetadata, PlanRequest } from '@larder/contracts';
import {
  loadCatalogue,
  requireIngredient,
  withCorrectedPrices,
  type Catalogue,
  type Ingredient,
  type PriceCorrection,
  type Recipe,
  type Scale,
} from '@larder/food';
import type { PlanSlot } from './schedule.ts';

/** One time at the stove. A leftover lunch is not listed: it follows from its dinner. */
export interface CookedMeal extends PlanSlot {
  /** A full copy, with its substitutions applied. */
  recipe: Recipe;
  /** How many times the recipe as written is made, for everyone and for any leftovers. */
  batch: number;
  /** Of the recipe's own salt, from 1 down to 0. */
  salt: number;
  /** The part that is kept for the next day's lunch; 0 for none. */
  leftoverShare: number;
  locked: boolean;
}

/** Which model wrote for this plan, or why none did. */
interface Authorship {
  model: string | null;
  reason: PlanMetadata['reason'];
  writtenIds: string[];
}

/** Plain JSON from which a plan's content can be assembled again, however the library changes. */
export interface PlanBasis {
  version: 1;
  request: PlanRequest;
  startDate: string;
  seed: number;
  meals: CookedMeal[];
  /** The ids of requested slots that the household left empty. */
  skipped: string[];
  pantryGrams: Record<string, number>;
  prices: PriceCorrection[];
  /** The meals' ingredients as they were when planned, before the household's corrections. */
  ingredients: Ingredient[];
  authorship: Authorship;
}

export function scaleOf({
  recipe,
  batch,
  salt,
}: Pick<CookedMeal, 'recipe' | 'batch' | 'salt'>): Scale {
  return { people: recipe.servings, portion: batch, salt };
}

/** The slots that a meal feeds, each with its share of the pot. */
export function sittingsOf({
  day,
  meal,
  leftoverShare,
}: Pick<CookedMeal, 'day' | 'meal' | 'leftoverShare'>): (PlanSlot & { share: number })[] {
  const first = { day, meal, share: 1 - leftoverShare };
  return leftoverShare > 0
    ? [first, { day: day + 1, meal: 'lunch', share: leftoverShare }]
    : [first];
}

/** Today's catalogue, except that the plan's own ingredients and prices stand. */
export function catalogueOf(basis: Pick<PlanBasis, 'ingredients' | 'prices'>): Catalogue {
  const catalogue = new Map(loadCatalogue());
  for (const ingredient of basis.ingredients) catalogue.set(ingredient.id, ingredient);
  return withCorrectedPrices(catalogue, basis.prices);
}

/** The basis with other meals, and with copies of exactly the ingredients that they use. */
export function withMeals(basis: PlanBasis, meals: CookedMeal[]): PlanBasis {
  const catalogue = catalogueOf({ ingredients: basis.ingredients, prices: [] });
  const ids = new Set(meals.flatMap(({ recipe }) => recipe.lines.map((line) => line.ingredientId)));
  return { ...basis, meals, ingredients: [...ids].map((id) => requireIngredient(catalogue, id)) };
}
