import type { Meal, Nutrition } from '@larder/contracts';
import {
  allergensOf,
  measureFoods,
  renderRecipe,
  type Catalogue,
  type Nutrition as ExactNutrition,
} from '@larder/food';
import { scaleOf, type CookedMeal } from '../basis.ts';
import { slotIdOf } from '../schedule.ts';

const REHEATING_MINUTES = 5;
const SHARE_WORDS: Record<number, string> = { 0.5: 'half', 0.4: 'two fifths' };

export const roundTo = (amount: number, places: number) =>
  Math.round(amount * 10 ** places) / 10 ** places;

export function roundNutrition(figure: (nutrient: keyof ExactNutrition) => number): Nutrition {
  return {
    calories: Math.round(figure('calories')),
    protein: roundTo(figure('protein'), 1),
    carbs: roundTo(figure('carbs'), 1),
    fat: roundTo(figure('fat'), 1),
    fiber: roundTo(figure('fiber'), 1),
    sodium: Math.round(figure('sodium')),
  };
}

function serve(ingredients: Meal['ingredients'], people: number, catalogue: Catalogue) {
  const { nutrition, usedCents } = measureFoods(ingredients, catalogue);
  return {
    ingredients,
    cost: Math.round(usedCents / people) / 100,
    nutrition: roundNutrition((nutrient) => nutrition[nutrient] / people),
  };
}

/**
 * The meal as it is shown, followed by its leftover lunch if it has one. A dinner that is cooked
 * double reads the amounts of the whole pot, while each meal's grams are what is eaten at it.
 */
export function assembleMeal(cooked: CookedMeal, people: number, catalogue: Catalogue): Meal[] {
  const { recipe, leftoverShare } = cooked;
  const { ingredients, instructions } = renderRecipe(recipe, scaleOf(cooked), catalogue);
  const meal = {
    id: recipe.id,
    slotId: slotIdOf(cooked),
    name: recipe.name,
    description: recipe.description,
    cuisine: recipe.cuisine,
    timeInMinutes: recipe.minutes,
    servings: people,
    tags: recipe.tags,
    allergens: allergensOf(recipe, catalogue),
    instructions,
    origin: recipe.origin,
    leftoverOf: null,
    leftoverFor: null,
    locked: cooked.locked,
  };
  if (leftoverShare === 0) return [{ ...meal, ...serve(ingredients, people, catalogue) }];

  const keptGrams = (grams: number) => roundTo(grams * leftoverShare, 2);
  const eaten = ingredients.map((line) => ({
    ...line,
    grams: roundTo(line.grams - keptGrams(line.grams), 2),
  }));
  const kept = ingredients.map((line) => ({
    ...line,
    text: `${line.name}, from yesterday's dinner`,
    grams: keptGrams(line.grams),
  }));
  const lunchId = slotIdOf({ day: cooked.day + 1, meal: 'lunch' });
  const share = SHARE_WORDS[leftoverShare] ?? `${Math.round(leftoverShare * 100)}%`;
  return [
    {
      ...meal,
      ...serve(eaten, people, catalogue),
      instructions: [
        ...instructions,
        `These amounts include tomorrow's lunch. Before serving, set aside ${share} of everything, and refrigerate it within 2 hours.`,
      ],
      leftoverFor: lunchId,
    },
    {
      ...meal,
      ...serve(kept, people, catalogue),
      slotId: lunchId,
      timeInMinutes: Math.min(REHEATING_MINUTES, recipe.minutes),
      instructions: [
        "Take out what you set aside from yesterday's dinner.",
        'Reheat whatever was served warm until it is steaming throughout, 165°F.',
      ],
      leftoverOf: meal.slotId,
    },
  ];
}
