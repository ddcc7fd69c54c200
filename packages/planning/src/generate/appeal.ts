import type { PlanRequest } from '@larder/contracts';
import type { MealType } from '@larder/food';
import type { Household } from './household.ts';
import type { RecipeProfile } from './recipe-profile.ts';

// In the solver's points, where one is a mild preference.
const WRITTEN = 7;
const FAVORITE = 3;
const OWN = 1;
const IN_LAST_PLAN = -5;
const PREFERRED_CUISINE: Record<MealType, number> = {
  breakfast: 1,
  lunch: 2.5,
  dinner: 4.5,
  snack: 0.5,
};
/** The seed's own taste, which is what makes another seed give another plan. */
const WHIM = 2;
const PER_DOUBLING_OF_COST: Record<MealType, number> = {
  breakfast: 0.7,
  lunch: 0.8,
  dinner: 1.3,
  snack: 0.5,
};
const PLAIN_CENTS_PER_CALORIE = 0.2;
/** What a household that eats them expects on most evenings. */
const MEAT_OR_FISH: Record<MealType, number> = { breakfast: 0, lunch: 0.5, dinner: 2.2, snack: 0 };
/** Oatmeal, eggs and pancakes. */
const FAMILIAR_BREAKFAST = 0.8;
/** A plate made for keto is heavy going for anyone else. */
const FATTY = { share: 0.55, appeal: -1.5 };
const PER_KIND_OF_PRODUCE = 0.12;
/** How long a meal can take before it weighs on a household that set no limit. */
const EASY_MINUTES: Record<MealType, number> = { breakfast: 20, lunch: 30, dinner: 55, snack: 15 };
const PER_DOUBLING_OF_TIME = -1.8;

/** The sum that matters about as much as one point, to a household of this size. */
export const centsPerPointOf = ({ peopleCount }: PlanRequest) => 60 + 10 * peopleCount;
/**
 * The solver weighs every cent at the checkout, however ample the budget. Giving most of that back
 * for the food that is eaten leaves the weight on what would go to waste.
 */
export const EATEN_REBATE = 0.2;

export const REPEAT_WEIGHTS: Record<MealType, number> = {
  breakfast: 0.6,
  lunch: 1.5,
  dinner: 1.5,
  snack: 0.5,
};
export const TRAIT_WEIGHTS = {
  protein: 0.9,
  pulses: 0.25,
  starch: 0.6,
  produce: 0.5,
  cuisine: 0.3,
};

/** Scores a recipe for a meal. `whim` is a seeded number from 0 to 1 for that recipe. */
export function appealFor({ input, request }: Household) {
  const favorites = new Set(input.favoriteIds);
  const avoided = new Set(input.avoidIds);
  const written = new Set(input.writtenRecipes?.map(({ id }) => id));
  const { preferredCuisines, dietaryRestrictions } = request;
  const cutsCarbs = dietaryRestrictions.some((diet) => diet === 'keto' || diet === 'lowCarb');

  return (profile: RecipeProfile, meal: MealType, whim: number): number => {
    const { id, origin, cuisine, minutes } = profile.recipe;
    // Dearer food stands in for a treat: fish, steak, berries, fresh herbs.
    const richness = profile.servingCents / profile.servingCalories / PLAIN_CENTS_PER_CALORIE;
    let appeal =
      WHIM * whim +
      PER_DOUBLING_OF_COST[meal] * Math.min(2.5, Math.max(-1, Math.log2(richness))) +
      PER_KIND_OF_PRODUCE * Math.min(5, profile.produceKinds) +
      PER_DOUBLING_OF_TIME * Math.log2(Math.max(1, minutes / EASY_MINUTES[meal]));
    if (cuisine && preferredCuisines.includes(cuisine)) appeal += PREFERRED_CUISINE[meal];
    else if (meal === 'breakfast' && cuisine === 'American') appeal += FAMILIAR_BREAKFAST;
    if (profile.hasMeatOrFish) appeal += MEAT_OR_FISH[meal];
    if (!cutsCarbs && meal !== 'snack' && profile.fatShare > FATTY.share) appeal += FATTY.appeal;
    if (written.has(id)) appeal += WRITTEN;
    if (origin === 'own') appeal += OWN;
    if (favorites.has(id)) appeal += FAVORITE;
    else if (avoided.has(id)) appeal += IN_LAST_PLAN;
    return appeal;
  };
}
