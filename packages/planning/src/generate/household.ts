import type { PlanMetadata, PlanRequest } from '@larder/contracts';
import {
  adaptRecipe,
  findStructureProblems,
  loadCatalogue,
  loadLibrary,
  withCorrectedPrices,
  type Catalogue,
  type PriceCorrection,
  type Recipe,
  type Restrictions,
} from '@larder/food';
import { sittingsOf, type CookedMeal } from '../basis.ts';
import { restrictionsOf } from '../restrictions.ts';
import { daysOf, requestedSlots, slotIdOf, type PlanSlot } from '../schedule.ts';
import { dailyCaloriesOf, dayTargets, type DayTargets } from '../targets.ts';

/** Plain JSON, so that it can be sent to a worker thread. */
export interface PlanInput {
  request: PlanRequest;
  /** YYYY-MM-DD in the household's time zone. */
  startDate: string;
  seed: number;
  pantryGrams?: Record<string, number>;
  prices?: PriceCorrection[];
  favoriteIds?: string[];
  neverAgainIds?: string[];
  /** The last plan's dinners. */
  avoidIds?: string[];
  /** The user's own and saved recipes. */
  ownRecipes?: Recipe[];
  /** Written by a model for this plan, and preferred to all others. */
  writtenRecipes?: Recipe[];
  model?: string | null;
  /** Why nothing was written. */
  reason?: PlanMetadata['reason'];
  locked?: CookedMeal[];
  /** Slot ids to leave empty. */
  skipped?: string[];
}

/** A request with everything resolved that does not depend on the search. */
export interface Household {
  input: PlanInput;
  request: PlanRequest;
  /** With the household's own prices. */
  catalogue: Catalogue;
  restrictions: Restrictions;
  /** The recipes that may be planned, before diets, allergies and time are considered. */
  recipes: Recipe[];
  locked: CookedMeal[];
  /** The slots that the search fills. */
  open: PlanSlot[];
  days: DayTargets[];
}

/** Above this, ordinary canned goods leave too little of a day's sodium for seasoning. */
const HEARTY_CALORIES = 2400;

function plannableRecipes(input: PlanInput, library: readonly Recipe[]): Recipe[] {
  const { ownRecipes = [], writtenRecipes = [], neverAgainIds = [] } = input;
  const libraryIds = new Set(library.map(({ id }) => id));
  const extras = [
    ...new Map([...ownRecipes, ...writtenRecipes].map((recipe) => [recipe.id, recipe])).values(),
  ]
    .filter(({ id, unmatchedLines }) => !libraryIds.has(id) && !unmatchedLines?.length)
    .filter((recipe) => findStructureProblems(recipe, loadCatalogue()).length === 0);
  // Two recipes of one name would read as a repeat.
  const extraNames = new Set(extras.map(({ name }) => name.toLowerCase()));
  const banned = new Set(neverAgainIds);
  return [...library.filter(({ name }) => !extraNames.has(name.toLowerCase())), ...extras].filter(
    ({ id }) => !banned.has(id),
  );
}

export function resolveHousehold(input: PlanInput, library = loadLibrary()): Household {
  const { request, startDate, skipped = [] } = input;
  const locked = (input.locked ?? []).map((meal) => ({ ...meal, locked: true }));
  const lockedSlots = locked.flatMap(sittingsOf);
  const settled = new Set([...lockedSlots.map(slotIdOf), ...skipped]);
  const open = requestedSlots(request, startDate).filter((slot) => !settled.has(slotIdOf(slot)));
  const filled = [...open, ...lockedSlots];
  return {
    input,
    request,
    catalogue: withCorrectedPrices(loadCatalogue(), input.prices ?? []),
    restrictions: restrictionsOf(request),
    recipes: plannableRecipes(input, library),
    locked,
    open,
    days: daysOf(request).map((day) => dayTargets(request, day, filled, skipped)),
  };
}

export const needsLowSodium = (request: PlanRequest) =>
  request.sodiumRestriction.enabled || dailyCaloriesOf(request) > HEARTY_CALORIES;

/** The recipes that keep the household's allergies, dislikes, diets and time, as substituted. */
export function eligibleRecipes(
  { request, recipes, restrictions }: Household,
  lowSodium = needsLowSodium(request),
): Recipe[] {
  const maxMinutes = request.maxMinutes ?? Infinity;
  return recipes
    .filter(({ minutes }) => minutes <= maxMinutes)
    .map((recipe) => adaptRecipe(recipe, restrictions, { lowSodium }))
    .filter((recipe) => recipe !== null);
}
