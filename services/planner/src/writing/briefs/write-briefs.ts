import type { PlanRequest } from '@larder/contracts';
import {
  isUsableOnDay,
  measureFoods,
  portionRecipe,
  requireIngredient,
  tripOfDay,
  type Catalogue,
  type FoodAmount,
} from '@larder/food';
import {
  USUAL_CALORIES,
  USUAL_SODIUM_MG,
  balanceTargets,
  dailyCaloriesOf,
  resolveHousehold,
  scaleOf,
  type CookedMeal,
  type Household,
  type PlanInput,
} from '@larder/planning';
import { BRIEF_SERVINGS, type Brief, type ServingTargets } from './brief.ts';
import { foodListsFor, usualGrams, usualUnit, type FoodList } from './food-list.ts';
import { ideasFor } from './ideas.ts';

/** One round of calls at the default concurrency. A long plan repeats recipes, as variety allows. */
const MAX_BRIEFS = 48;
const MAX_MAIN_FOODS = 7;
const MAIN_FOOD = { grams: 120, calories: 200 };
const PACKAGE_CENTS = 300;
/** Without this, "the kids love noodles" would be answered with noodles at every meal. */
const WISH_EVERY = 3;
const EMAIL_ADDRESS = /\S+@\S+/g;
const MEALS_BY_WORTH = ['dinner', 'lunch', 'breakfast', 'snack'];

interface BriefsTask {
  input: PlanInput;
  /** The plan that the library alone gives. */
  draft: { meals: CookedMeal[]; totalCost: number };
}

/** The household's own recipes and favourites stay. Of the rest, those served most often go first. */
function mealsToWrite({ input, draft }: BriefsTask): CookedMeal[] {
  const replaceable = draft.meals.filter(
    ({ locked, recipe }) =>
      !locked && recipe.origin === 'library' && !input.favoriteIds?.includes(recipe.id),
  );
  const uses = [...Map.groupBy(replaceable, ({ recipe }) => recipe.id).values()].sort(
    (a, b) => b.length - a.length,
  );
  return [...uses.flatMap((meals) => meals.slice(0, 1)), ...uses.flatMap((meals) => meals.slice(1))]
    .slice(0, MAX_BRIEFS)
    .sort((a, b) => MEALS_BY_WORTH.indexOf(a.meal) - MEALS_BY_WORTH.indexOf(b.meal));
}

/** Portions grow with the calorie goal, so a recipe's own serving is sized for the usual day. */
const usualScale = (request: PlanRequest) => USUAL_CALORIES / dailyCaloriesOf(request);

function targetsOf({ request, days }: Household, { day, meal }: CookedMeal): ServingTargets {
  const targets = days[day];
  if (!targets) throw new Error(`The plan has no day ${day}.`);
  const scale = usualScale(request);
  const part = (targets.mealCalories[meal] / targets.calories) * scale;
  const carbsMax = targets.netCarbsMax ?? targets.carbsMax;
  return {
    calories: Math.round(targets.mealCalories[meal] * scale),
    sodiumMg: Math.round((targets.sodiumMax ?? USUAL_SODIUM_MG * targets.limitShare) * part),
    sodiumIsLimit: targets.sodiumMax !== null,
    carbs:
      carbsMax === null
        ? null
        : { grams: Math.round(carbsMax * part), net: targets.netCarbsMax !== null },
  };
}

function foodsOf({ request, catalogue }: Household, cooked: CookedMeal): FoodAmount[] {
  const { grams } = portionRecipe(cooked.recipe, scaleOf(cooked), catalogue);
  const factor =
    ((1 - cooked.leftoverShare) * BRIEF_SERVINGS * usualScale(request)) / request.peopleCount;
  const totals = new Map<string, number>();
  for (const [line, { ingredientId }] of cooked.recipe.lines.entries()) {
    totals.set(ingredientId, (totals.get(ingredientId) ?? 0) + (grams[line] ?? 0) * factor);
  }
  return Array.from(totals, ([ingredientId, total]) => ({ ingredientId, grams: total }));
}

function describeMainFoods(foods: FoodAmount[], catalogue: Catalogue): string {
  return foods
    .map(({ ingredientId, grams }) => {
      const food = requireIngredient(catalogue, ingredientId);
      return { food, grams, calories: (grams * food.per100g.calories) / 100 };
    })
    .filter(({ food }) => !food.staple && food.packages.length > 0)
    .filter(({ grams, calories }) => grams >= MAIN_FOOD.grams || calories >= MAIN_FOOD.calories)
    .sort((a, b) => b.calories + b.grams - a.calories - a.grams)
    .slice(0, MAX_MAIN_FOODS)
    .map(({ food, grams }) => {
      const amount = grams / usualGrams(food);
      const step = amount > 4 ? 1 : (food.piece?.step ?? 0.25);
      return `${Math.max(step, Math.round(amount / step) * step)} ${usualUnit(food)} ${food.id}`;
    })
    .join(', ');
}

function describeServing(household: Household, targets: ServingTargets, cents: number): string {
  const { calories, sodiumMg, carbs } = targets;
  const { protein, fiber, produceGrams } = balanceTargets(household.request, household.days);
  const share = (daily: number) => Math.ceil((daily * calories) / USUAL_CALORIES);
  return [
    `about ${calories} kcal`,
    `about ${Math.round(cents)}¢`,
    `at most ${sodiumMg} mg sodium`,
    carbs && `at most ${carbs.grams} g ${carbs.net ? 'net ' : ''}carbs`,
    protein > 0 && `${share(protein)} g protein or more`,
    fiber > 0 && `${share(fiber)} g fiber`,
    produceGrams > 0 && `${share(produceGrams)} g vegetables and fruit`,
  ]
    .filter(Boolean)
    .join(', ');
}

function cuisineOf({ preferredCuisines }: PlanRequest, { meal, recipe }: CookedMeal, turn: number) {
  const isMain = meal === 'lunch' || meal === 'dinner';
  const suits = preferredCuisines.some((cuisine) => cuisine === recipe.cuisine);
  const preferred = preferredCuisines[turn % preferredCuisines.length];
  return (isMain && !suits ? preferred : undefined) ?? recipe.cuisine ?? 'American';
}

function describeWishes(wishes: string, isFeatured: boolean): string {
  const quoted = JSON.stringify(wishes.replace(EMAIL_ADDRESS, ''));
  const part = isFeatured
    ? 'Keep their limits, and feature what they ask for if it suits this meal.'
    : 'Keep their limits. Other meals already feature their favorites, unless they ask for them at this one.';
  return `Wishes: ${quoted} ${part}`;
}

/** One brief for each meal of the draft that a written recipe could replace. */
export function writeBriefs(task: BriefsTask): Brief[] {
  const household = resolveHousehold(task.input);
  const { request, catalogue } = household;
  const listFor = foodListsFor(household);
  const lists = new Map<number, FoodList>();
  for (const [trip, meals] of Map.groupBy(task.draft.meals, ({ day }) => tripOfDay(day))) {
    const lines = meals.flatMap(({ recipe }) => recipe.lines);
    lists.set(trip, listFor(new Set(lines.map(({ ingredientId }) => ingredientId))));
  }
  const meals = mealsToWrite(task);
  const sparePackages = ((request.budget - task.draft.totalCost) * 100) / PACKAGE_CENTS;

  return meals.map((cooked, index) => {
    const turn = task.input.seed + index;
    const list = lists.get(tripOfDay(cooked.day));
    const stale = list?.foods.filter((food) => !isUsableOnDay(food, cooked.day)) ?? [];
    const foods = foodsOf(household, cooked);
    const targets = targetsOf(household, cooked);
    const cents = measureFoods(foods, catalogue).usedCents / BRIEF_SERVINGS;
    const isFeatured = Boolean(request.wishes) && index % WISH_EVERY === 0;
    const affordable = Math.min(3, Math.ceil((sparePackages - 1 - index) / meals.length));
    const lines = [
      list?.text,
      '# Brief',
      `Meal: ${cooked.meal}`,
      `Cuisine: ${cuisineOf(request, cooked, turn)}`,
      `Main foods: ${describeMainFoods(foods, catalogue) || 'your choice'}`,
      `Extra foods allowed: ${Math.max(affordable, isFeatured ? 1 : 0)}`,
      `Each serving: ${describeServing(household, targets, cents)}`,
      request.maxMinutes && `Time limit: ${request.maxMinutes} minutes`,
      cooked.leftoverShare > 0 && "It must keep, for tomorrow's lunch.",
      stale.length > 0 && `No longer fresh, so leave out: ${stale.map(({ id }) => id).join(', ')}`,
      `Ideas: ${ideasFor(cooked.meal, turn)}`,
      request.wishes && describeWishes(request.wishes, isFeatured),
    ];
    return { meal: cooked.meal, targets, prompt: lines.filter(Boolean).join('\n') };
  });
}
