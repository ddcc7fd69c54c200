import type { PlanRequest } from '@larder/contracts';
import type { MealType } from '@larder/food';
import { slotIdOf, type PlanSlot } from './schedule.ts';

export const USUAL_CALORIES = 2000;
export const USUAL_SODIUM_MG = 2300;
const PORTION_RANGE = { min: 0.6, max: 1.6 };
/** How far a meal may stray from its share of the day's calories. */
export const MEAL_TOLERANCE = 0.25;
export const RECIPE_LIMITS: Record<MealType, { maxUses: number; windowDays: number }> = {
  breakfast: { maxUses: 3, windowDays: 7 },
  lunch: { maxUses: 2, windowDays: 7 },
  dinner: { maxUses: 1, windowDays: 14 },
  snack: { maxUses: 3, windowDays: 7 },
};
export const DINNER_PROTEIN_LIMIT = { maxUses: 3, windowDays: 7 };

const SHARES: Record<MealType, number> = { breakfast: 0.25, lunch: 0.35, dinner: 0.4, snack: 0.1 };
const LONE_SNACK_LIMIT_SHARE = 0.2;
const KETO_NET_CARBS = 50;
const LOW_CARB_CARBS = 130;
const FULL_DAY_PROTEIN = 50;

/** Per person. A limit is null where the household has none. */
export interface DayTargets {
  meals: MealType[];
  /** The planned meals' part of a whole day. */
  share: number;
  /** Their part of the sodium and carbohydrate limits. */
  limitShare: number;
  calories: number;
  caloriesMin: number;
  caloriesMax: number;
  mealCalories: Record<MealType, number>;
  sodiumMax: number | null;
  carbsMax: number | null;
  netCarbsMax: number | null;
  proteinMin: number;
}

/** Per 2,000 kcal, and the sodium of the whole plan. */
export interface BalanceTargets {
  protein: number;
  fiber: number;
  produceGrams: number;
  sodiumMax: number | null;
}

export const dailyCaloriesOf = ({ caloriePreference }: PlanRequest) =>
  caloriePreference.enabled ? caloriePreference.targetCalories : USUAL_CALORIES;

function calorieTolerance(request: PlanRequest, meals: readonly MealType[]): number {
  if (meals.length === 1 && meals[0] === 'snack') return 0.25;
  return request.caloriePreference.enabled && meals.length > 1 ? 0.05 : 0.1;
}

/** A skipped snack still takes its tenth of the day, so that skipping changes no other meal. */
export function dayTargets(
  request: PlanRequest,
  day: number,
  filled: readonly PlanSlot[],
  skipped: readonly string[] = [],
): DayTargets {
  const meals = filled.filter((slot) => slot.day === day).map(({ meal }) => meal);
  const hasSnack = meals.includes('snack') || skipped.includes(slotIdOf({ day, meal: 'snack' }));
  const shareOf = (meal: MealType) => SHARES[meal] * (hasSnack && meal !== 'snack' ? 0.9 : 1);
  const share = Math.round(meals.reduce((sum, meal) => sum + shareOf(meal), 0) * 1000) / 1000;
  const mainMeals = meals.filter((meal) => meal !== 'snack').length;
  const limitShare = meals.length > 0 && mainMeals === 0 ? LONE_SNACK_LIMIT_SHARE : share;

  const daily = dailyCaloriesOf(request);
  const calories = daily * share;
  const tolerance = calorieTolerance(request, meals);
  const { sodiumRestriction, dietaryRestrictions } = request;
  return {
    meals,
    share,
    limitShare,
    calories,
    caloriesMin: calories * (1 - tolerance),
    caloriesMax: calories * (1 + tolerance),
    mealCalories: {
      breakfast: daily * shareOf('breakfast'),
      lunch: daily * shareOf('lunch'),
      dinner: daily * shareOf('dinner'),
      snack: daily * shareOf('snack'),
    },
    sodiumMax: sodiumRestriction.enabled ? sodiumRestriction.maxSodiumPerDay * limitShare : null,
    carbsMax: dietaryRestrictions.includes('lowCarb') ? LOW_CARB_CARBS * limitShare : null,
    netCarbsMax: dietaryRestrictions.includes('keto') ? KETO_NET_CARBS * limitShare : null,
    proteinMin: mainMeals === 3 ? FULL_DAY_PROTEIN : 0,
  };
}

export function balanceTargets(request: PlanRequest, days: readonly DayTargets[]): BalanceTargets {
  const hasMains = days.some(({ meals }) => meals.includes('lunch') || meals.includes('dinner'));
  const needsPlants = hasMains && !request.dietaryRestrictions.includes('keto');
  const wholeDays = days.reduce((sum, { limitShare }) => sum + limitShare, 0);
  return {
    protein: hasMains ? 60 : 0,
    fiber: needsPlants ? 25 : 0,
    produceGrams: needsPlants ? 400 : 0,
    sodiumMax: request.sodiumRestriction.enabled ? null : USUAL_SODIUM_MG * wholeDays,
  };
}

/** The calories that one person's portion of a recipe may have, given its own serving's. */
export function portionCalories(request: PlanRequest, servingCalories: number) {
  const scaled = (servingCalories * dailyCaloriesOf(request)) / USUAL_CALORIES;
  return { min: scaled * PORTION_RANGE.min, max: scaled * PORTION_RANGE.max };
}
