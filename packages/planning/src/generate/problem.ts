import {
  checkoutCents,
  DAYS_PER_TRIP,
  MAIN_PROTEINS,
  MEAL_TYPES,
  tripOfDay,
  type Ingredient,
} from '@larder/food';
import type { Balance, Course, Day, Dish, Food, Problem, Slot } from '@larder/solver';
import type { PlanSlot } from '../schedule.ts';
import {
  balanceTargets,
  DINNER_PROTEIN_LIMIT,
  RECIPE_LIMITS,
  USUAL_CALORIES,
  USUAL_SODIUM_MG,
  type DayTargets,
} from '../targets.ts';
import { centsPerPointOf, REPEAT_WEIGHTS } from './appeal.ts';
import { DishMaker } from './dishes.ts';
import { eligibleRecipes, needsLowSodium, type Household } from './household.ts';
import { variantsOf, type Appetite } from './variants.ts';

/** The solver aims this far inside each limit, so that the rounded figures keep it too. */
export const MARGINS = { calories: 2, sodiumMg: 2.5, grams: 0.4, balance: 1.002, centsPerTrip: 8 };

/** What may give when the usual menus allow no plan that keeps every rule. */
export interface Latitude {
  /** Portions outside their range, and no-salt-added products for everyone. */
  stretched: boolean;
  leftovers: boolean;
}

const COURSES: Course[] = MEAL_TYPES.map((meal) => ({
  recipeLimit: RECIPE_LIMITS[meal],
  proteinLimit: meal === 'dinner' ? DINNER_PROTEIN_LIMIT : null,
  repeatWeight: REPEAT_WEIGHTS[meal],
}));

const FREE_DAY: Day = {
  calories: 1e9,
  caloriesMin: -Infinity,
  caloriesMax: Infinity,
  sodiumMaxMg: Infinity,
  seasonedSodiumMg: Infinity,
  carbsMax: Infinity,
  proteinMin: -Infinity,
};

function toDay(targets: DayTargets): Day {
  return {
    calories: targets.calories,
    caloriesMin: targets.caloriesMin + MARGINS.calories,
    caloriesMax: targets.caloriesMax - MARGINS.calories,
    sodiumMaxMg: (targets.sodiumMax ?? Infinity) - MARGINS.sodiumMg,
    seasonedSodiumMg: targets.sodiumMax ?? USUAL_SODIUM_MG * targets.limitShare,
    carbsMax: (targets.netCarbsMax ?? targets.carbsMax ?? Infinity) - MARGINS.grams,
    proteinMin: targets.proteinMin && targets.proteinMin + MARGINS.grams,
  };
}

function toBalance({ request, days }: Household): Balance {
  const { protein, fiber, produceGrams, sodiumMax } = balanceTargets(request, days);
  const perCalorie = MARGINS.balance / USUAL_CALORIES;
  return {
    proteinPerCalorie: protein * perCalorie,
    fiberPerCalorie: fiber * perCalorie,
    producePerCalorie: produceGrams * perCalorie,
    sodiumMaxMg: (sodiumMax ?? Infinity) / MARGINS.balance,
  };
}

function toFood({ packages, shelfLife }: Ingredient, pantryGrams: number, dayCount: number): Food {
  const keepsDays = shelfLife.freezable
    ? Infinity
    : Math.min(shelfLife.openedDays, shelfLife.unopenedDays);
  const tripsKept = Math.max(1, Math.floor(keepsDays / DAYS_PER_TRIP));
  let runStarts = 0;
  for (let day = 0; day < dayCount; day++) {
    const starts =
      keepsDays < 4
        ? (day % DAYS_PER_TRIP) % (keepsDays + 1) === 0
        : day % (tripsKept * DAYS_PER_TRIP) === 0;
    if (starts) runStarts |= 1 << day;
  }
  const sizes = packages.map(({ edibleGrams, cents }) => ({ grams: edibleGrams, cents }));
  return { packages: sizes, pantryGrams, runStarts };
}

/** The slots where something is cooked. With leftovers, a dinner takes the next day's lunch. */
function cookingSlots({ open, days }: Household, leftovers: boolean): (PlanSlot & Appetite)[] {
  const daysWith = (wanted: string) =>
    new Set(open.filter(({ meal }) => meal === wanted).map(({ day }) => day));
  const dinnerDays = daysWith('dinner');
  const lunchDays = daysWith('lunch');
  const isDoubled = (day: number) => leftovers && dinnerDays.has(day) && lunchDays.has(day + 1);
  return open
    .filter(({ day, meal }) => meal !== 'lunch' || !isDoubled(day - 1))
    .map(({ day, meal }) => ({
      day,
      meal,
      calories: days[day]?.mealCalories[meal] ?? 0,
      leftoverCalories:
        meal === 'dinner' && isDoubled(day) ? (days[day + 1]?.mealCalories.lunch ?? 0) : null,
    }));
}

/** The household's plan in numbers. Its slots are the open ones, then the locked ones in order. */
export function buildProblem(household: Household, { stretched, leftovers }: Latitude): Problem {
  const { request, input, days, open, locked } = household;
  const recipes = eligibleRecipes(household, stretched || needsLowSodium(request));
  const maker = new DishMaker(household);
  const menus: Dish[][] = [];
  const menuNumbers = new Map<string, number>();
  const toSlot = ({ day, meal }: PlanSlot, menu: number, doubled: boolean): Slot => ({
    day,
    course: MEAL_TYPES.indexOf(meal),
    menu,
    leftoverDay: doubled ? day + 1 : -1,
  });

  const slots = cookingSlots(household, leftovers).map((slot) => {
    const doubled = slot.leftoverCalories !== null;
    const makeMenu = () =>
      recipes
        .filter(({ meals, keeps }) => meals.includes(slot.meal) && (keeps || !doubled))
        .flatMap((recipe) => {
          const variants = variantsOf(recipe, request, slot, stretched);
          return variants.length > 0 ? [maker.dish(recipe, slot.meal, variants)] : [];
        });
    const key = [slot.meal, slot.calories, slot.leftoverCalories].join();
    const menu = menuNumbers.get(key) ?? menus.push(makeMenu()) - 1;
    menuNumbers.set(key, menu);
    return toSlot(slot, menu, doubled);
  });
  for (const meal of locked) {
    slots.push(toSlot(meal, menus.push([maker.lockedDish(meal)]) - 1, meal.leftoverShare > 0));
  }

  const ingredients = [...household.catalogue.values()];
  const pantry = ingredients.map(({ id }) => input.pantryGrams?.[id] ?? 0);
  const marginCents = MARGINS.centsPerTrip * tripOfDay(days.length - 1);
  return {
    days: days.map((targets, day) =>
      open.some((slot) => slot.day === day) ? toDay(targets) : FREE_DAY,
    ),
    courses: COURSES,
    slots,
    menus,
    recipeCount: maker.recipeCount,
    proteinCount: MAIN_PROTEINS.length,
    traitWeights: maker.traitWeights,
    balance: toBalance(household),
    foods: ingredients.map((ingredient, food) =>
      toFood(ingredient, pantry[food] ?? 0, days.length),
    ),
    checkoutCents: (food, gramsByDay) => {
      const ingredient = ingredients[food];
      return ingredient
        ? checkoutCents(ingredient, gramsByDay, pantry[food] ?? 0, request.buyStaples)
        : 0;
    },
    budgetCents: Math.round(request.budget * 100) - marginCents,
    centsPerPoint: centsPerPointOf(request),
    exactCalories: request.caloriePreference.enabled,
  };
}

/** The first slot that no dish can fill. */
export function findEmptySlot({ slots, menus }: Problem): Slot | undefined {
  return slots.find(({ menu, day }) => !menus[menu]?.some(({ dayMask }) => (dayMask >> day) & 1));
}
