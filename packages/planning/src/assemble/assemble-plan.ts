import type { Meal, PlanContent, PlanDay, PlanMetadata } from '@larder/contracts';
import { buildGroceryList, type MealType } from '@larder/food';
import { catalogueOf, sittingsOf, type PlanBasis } from '../basis.ts';
import { toNotes, type Breach } from '../check/breach.ts';
import { checkPlan } from '../check/check-plan.ts';
import { restrictionsOf, toTagReading } from '../restrictions.ts';
import { dateOf, daysOf, slotIdOf, weekdayOf } from '../schedule.ts';
import { dailyCaloriesOf, dayTargets } from '../targets.ts';
import { thawReminders, toGroceryItem } from './groceries.ts';
import { assembleMeal, roundNutrition, roundTo } from './meals.ts';

function assembleDay(
  basis: PlanBasis,
  day: number,
  mealsBySlot: ReadonlyMap<string, Meal>,
): Omit<PlanDay, 'reminders'> {
  const { request, startDate } = basis;
  const mealAt = (meal: MealType) => mealsBySlot.get(slotIdOf({ day, meal })) ?? null;
  const targets = dayTargets(request, day, basis.meals.flatMap(sittingsOf), basis.skipped);
  const totals = roundNutrition((nutrient) =>
    targets.meals.reduce((sum, meal) => sum + (mealAt(meal)?.nutrition[nutrient] ?? 0), 0),
  );
  const { enabled, maxSodiumPerDay } = request.sodiumRestriction;
  const unplanned = {
    calories: Math.max(0, dailyCaloriesOf(request) - totals.calories),
    sodium: enabled ? Math.max(0, maxSodiumPerDay - totals.sodium) : null,
  };
  const snack = mealAt('snack');
  return {
    day: weekdayOf(startDate, day),
    date: dateOf(startDate, day),
    breakfast: mealAt('breakfast'),
    lunch: mealAt('lunch'),
    dinner: mealAt('dinner'),
    snacks: snack ? [snack] : [],
    totals,
    targets: {
      calories: Math.round(targets.calories),
      caloriesMin: Math.round(targets.caloriesMin),
      caloriesMax: Math.round(targets.caloriesMax),
      sodiumMax: targets.sodiumMax && Math.round(targets.sodiumMax),
      carbsMax: targets.carbsMax && roundTo(targets.carbsMax, 1),
      netCarbsMax: targets.netCarbsMax && roundTo(targets.netCarbsMax, 1),
    },
    unplanned: targets.share < 1 ? unplanned : null,
  };
}

function sourceOf({
  authorship,
  meals,
}: PlanBasis): Pick<PlanMetadata, 'source' | 'model' | 'reason'> {
  const { model, reason, writtenIds } = authorship;
  if (meals.some(({ recipe }) => writtenIds.includes(recipe.id))) {
    return { source: 'openai', model, reason: null };
  }
  return {
    source: 'library',
    model: null,
    reason: writtenIds.length > 0 ? 'not_selected' : reason,
  };
}

/** Computes everything that is shown of a plan, and checks it. The breaches become its notes. */
export function assemblePlan(basis: PlanBasis): { content: PlanContent; breaches: Breach[] } {
  const { request, pantryGrams } = basis;
  const catalogue = catalogueOf(basis);
  const served = basis.meals
    .toSorted((a, b) => a.day - b.day)
    .flatMap((cooked) =>
      assembleMeal(cooked, request.peopleCount, catalogue).map((meal) => ({
        meal,
        day: cooked.day,
      })),
    );
  const mealsBySlot = new Map(served.map(({ meal }) => [meal.slotId, meal]));
  const groceries = buildGroceryList(
    served.map(({ meal, day }) => ({ id: meal.slotId, day, ingredients: meal.ingredients })),
    catalogue,
    { pantryGrams, buyStaples: request.buyStaples },
  );
  const usedCost = served.reduce((sum, { meal }) => sum + meal.cost * meal.servings, 0);
  const restrictions = restrictionsOf(request);

  const content: PlanContent = {
    days: daysOf(request).map((day) => ({
      ...assembleDay(basis, day, mealsBySlot),
      reminders: thawReminders(groceries, day),
    })),
    groceryList: groceries.items.map(toGroceryItem),
    totalCost: groceries.totalCents / 100,
    usedCost: roundTo(usedCost, 2),
    metadata: {
      ...sourceOf(basis),
      overBudgetBy: Math.max(0, groceries.totalCents - Math.round(request.budget * 100)) / 100,
      waysOut: [],
      notes: [],
      requestData: { peopleCount: request.peopleCount, budget: request.budget },
      dietaryRestrictions: request.dietaryRestrictions,
      allergies: request.allergies,
      preferredCuisines: request.preferredCuisines,
      allergyReadings: restrictions.allergies.map(toTagReading),
      dislikeReadings: restrictions.dislikes.map(toTagReading),
      staplesExtraCost: groceries.staplesExtraCents / 100,
      seed: basis.seed,
    },
  };
  const breaches = checkPlan(content, basis);
  content.metadata.notes = toNotes(breaches);
  return { content, breaches };
}
