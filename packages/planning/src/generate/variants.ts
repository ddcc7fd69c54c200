import type { PlanRequest } from '@larder/contracts';
import { MAX_DISTORTION, type Recipe } from '@larder/food';
import { MEAL_TOLERANCE, portionCalories } from '../targets.ts';
import { profileOf, type Batch } from './recipe-profile.ts';

/** Parts of a pot that a cook can set aside by eye. */
const LEFTOVER_SHARES = [0.5, 0.4];
/** When the rules on portions have to bend, this is as far as they go. */
const MAX_STRETCH = 1.6;
/** Keeps rounded figures on the right side of a limit. */
const MARGIN = 1.002;

/** The calories that one person should get from a meal, and from its leftovers if it has them. */
export interface Appetite {
  calories: number;
  leftoverCalories: number | null;
}

export interface Variant {
  batch: Batch;
  leftoverShare: number;
  /** 0 within the rules on portions, and above 1 outside them. */
  stretch: number;
}

interface Range {
  min: number;
  max: number;
}

/** What a meal may have whichever total, within its own tolerance, the day ends up with. */
function usualRange(request: PlanRequest, calories: number): Range {
  const dayTolerance = request.caloriePreference.enabled ? 0.05 : 0.1;
  return {
    min: calories * (1 - MEAL_TOLERANCE) * (1 + dayTolerance),
    max: calories * (1 + MEAL_TOLERANCE) * (1 - dayTolerance),
  };
}

/** The sizes of a recipe that suit a meal, in rising order of what is eaten first. */
export function variantsOf(
  recipe: Recipe,
  request: PlanRequest,
  { calories, leftoverCalories }: Appetite,
  stretched = false,
): Variant[] {
  const profile = profileOf(recipe);
  const portion = portionCalories(request, profile.servingCalories);
  const rangeOf = (share: number): Range => {
    const meal = stretched
      ? { min: share * (1 - MEAL_TOLERANCE), max: share * (1 + MEAL_TOLERANCE) }
      : usualRange(request, share);
    return {
      min: Math.max(meal.min, portion.min) * MARGIN * request.peopleCount,
      max: (Math.min(meal.max, portion.max) / MARGIN) * request.peopleCount,
    };
  };
  const first = rangeOf(calories);
  const second = leftoverCalories === null ? null : rangeOf(leftoverCalories);
  const reach = stretched ? MAX_STRETCH : 1;

  const variants: Variant[] = [];
  for (const leftoverShare of second ? LEFTOVER_SHARES : [0]) {
    const min = Math.max(first.min / (1 - leftoverShare), second ? second.min / leftoverShare : 0);
    const max = Math.min(
      first.max / (1 - leftoverShare),
      second ? second.max / leftoverShare : Infinity,
    );
    for (const batch of profile.batchesBetween(min / reach, max * reach)) {
      if (batch.distortion > MAX_DISTORTION) continue;
      const outside = Math.max(min / batch.nutrition.calories, batch.nutrition.calories / max);
      variants.push({ batch, leftoverShare, stretch: outside > 1 ? outside ** 3 : 0 });
    }
  }
  const eatenFirst = ({ batch, leftoverShare }: Variant) =>
    batch.nutrition.calories * (1 - leftoverShare);
  return second ? variants.sort((a, b) => eatenFirst(a) - eatenFirst(b)) : variants;
}
