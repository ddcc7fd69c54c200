import { mealsOf, planOf } from '../plans.ts';

export const planFor = (fields = {}, seed = 1) => planOf({ budget: 400, ...fields }, { seed });

export const mealsBySlot = (plan) =>
  Object.fromEntries(mealsOf(plan).map((meal) => [meal.slotId, meal]));
