import { planContentSchema } from '@larder/contracts';
import { loadCatalogue, mainProteinOf } from '@larder/food';
import { sum } from './plans.ts';

// The rules written out a second time, from the catalogue alone, so that a mistake that planning
// and its checker share would still show.

const catalogue = loadCatalogue();
const SHARES = { breakfast: 0.25, lunch: 0.35, dinner: 0.4, snack: 0.1 };
const REPEATS = { breakfast: [3, 7], lunch: [2, 7], dinner: [1, 14], snack: [3, 7] };

/** What each allergy has to keep out, as the catalogue labels it. */
export const ALLERGY_LABELS = {
  peanuts: ['peanuts'],
  shellfish: ['shellfish', 'molluscs'],
  'tree nuts': ['tree nuts'],
  milk: ['milk'],
  eggs: ['eggs'],
  fish: ['fish'],
  soy: ['soy'],
  wheat: ['wheat'],
  sesame: ['sesame'],
  nightshades: ['nightshades'],
  legumes: ['legumes'],
};

const foodsOf = ({ ingredients }) =>
  ingredients.map(({ ingredientId, grams }) => ({ ...catalogue.get(ingredientId), grams }));

const perPerson = (meals, per100g) =>
  sum(
    meals.map(
      (meal) => sum(foodsOf(meal).map((food) => food.grams * per100g(food))) / meal.servings,
    ),
  ) / 100;

const eaten = (meals, nutrient) => perPerson(meals, (food) => food.per100g[nutrient]);

function daysOf({ days }) {
  return days.map(({ breakfast, lunch, dinner, snacks }, day) => {
    const meals = Object.entries({ breakfast, lunch, dinner, snack: snacks[0] })
      .filter(([, meal]) => meal)
      .map(([type, meal]) => ({
        ...meal,
        day,
        type,
        share: SHARES[type] * (snacks.length > 0 && type !== 'snack' ? 0.9 : 1),
      }));
    const share = sum(meals.map((meal) => meal.share));
    const loneSnack = meals.length === 1 && snacks.length === 1;
    return { meals, share, loneSnack, limitShare: loneSnack ? 0.2 : share };
  });
}

const goalOf = ({ caloriePreference }) =>
  caloriePreference.enabled ? caloriePreference.targetCalories : 2000;

/** Collects the names of the rules that do not hold. */
function audit(check) {
  const broken = [];
  check((rule, holds) => holds || broken.push(rule));
  return broken;
}

export const brokenRules = ({ content, basis: { request } }) =>
  audit((expectThat) => {
    const { dietaryRestrictions: diets, sodiumRestriction, caloriePreference } = request;
    const banned = request.allergies.flatMap((tag) => ALLERGY_LABELS[tag.toLowerCase()]);
    const foodDiets = diets.filter((diet) => diet !== 'keto' && diet !== 'lowCarb');
    expectThat('contract', planContentSchema.safeParse(content).success);

    for (const { meals, share, loneSnack, limitShare } of daysOf(content)) {
      const tolerance = loneSnack
        ? 0.25
        : caloriePreference.enabled && meals.length > 1
          ? 0.05
          : 0.1;
      const aim = goalOf(request) * share;
      const carbs = eaten(meals, 'carbs');
      expectThat('calories', Math.abs(eaten(meals, 'calories') - aim) <= aim * tolerance);
      expectThat(
        'sodium',
        !sodiumRestriction.enabled ||
          eaten(meals, 'sodium') <= sodiumRestriction.maxSodiumPerDay * limitShare,
      );
      expectThat(
        'keto',
        !diets.includes('keto') || carbs - eaten(meals, 'fiber') <= 50 * limitShare,
      );
      expectThat('low-carb', !diets.includes('lowCarb') || carbs <= 130 * limitShare);
      for (const meal of meals) {
        const text = [...meal.instructions, ...meal.ingredients.map((line) => line.text)].join(' ');
        const hasSalt = meal.ingredients.some(({ ingredientId }) => ingredientId === 'salt');
        expectThat('time', meal.timeInMinutes <= (request.maxMinutes ?? Infinity));
        expectThat('servings', meal.servings === request.peopleCount);
        expectThat(
          'shown calories',
          Math.abs(meal.nutrition.calories - eaten([meal], 'calories')) < 0.51,
        );
        expectThat(`wording of ${meal.id}`, !/[{}[\]]|\d\.\d{3}|NaN|undefined|to taste/.test(text));
        expectThat(`salt in ${meal.id}`, hasSalt || !/\bsalt\b(?!-)/.test(text));
        for (const food of foodsOf(meal)) {
          const labels = [...food.allergens, ...food.families];
          const { freezable, unopenedDays } = food.shelfLife;
          const cookedOn = meal.leftoverOf ? meal.day - 1 : meal.day;
          expectThat(`allergy to ${food.id}`, !labels.some((label) => banned.includes(label)));
          expectThat(
            `diet and ${food.id}`,
            foodDiets.every((diet) => food.diets.includes(diet)),
          );
          expectThat(`shelf life of ${food.id}`, freezable || cookedOn % 7 <= unopenedDays);
        }
      }
    }
  });

export const bentRules = ({ content, basis }) =>
  audit((expectThat) => {
    const { request } = basis;
    const days = daysOf(content);
    const meals = days.flatMap((day) => day.meals);
    const cooked = meals.filter(({ leftoverOf }) => !leftoverOf);
    const within = (span, first, others) =>
      others.filter(({ day }) => day >= first.day && day < first.day + span).length;

    for (const meal of cooked) {
      const [most, span] = REPEATS[meal.type];
      const same = cooked.filter(({ id, type }) => id === meal.id && type === meal.type);
      expectThat('repeats', within(span, meal, same) <= most && within(2, meal, same) === 1);
    }
    const dinners = basis.meals
      .filter(({ meal }) => meal === 'dinner')
      .map(({ day, recipe }) => ({ day, protein: mainProteinOf(recipe, catalogue) }));
    for (const dinner of dinners.filter(({ protein }) => protein)) {
      const same = dinners.filter(({ protein }) => protein === dinner.protein);
      expectThat('main protein', within(7, dinner, same) <= 3);
    }
    for (const meal of meals) {
      const aim = goalOf(request) * meal.share;
      expectThat('meal size', Math.abs(eaten([meal], 'calories') - aim) <= aim / 4);
    }
    for (const day of days) {
      expectThat('day protein', day.share < 0.999 || eaten(day.meals, 'protein') >= 50);
    }
    const sodiumRoom = 2300 * sum(days.map(({ limitShare }) => limitShare));
    expectThat(
      'usual sodium',
      request.sodiumRestriction.enabled || eaten(meals, 'sodium') <= sodiumRoom,
    );

    if (!meals.some(({ type }) => type === 'lunch' || type === 'dinner')) return;
    const usualDays = eaten(meals, 'calories') / 2000;
    expectThat('protein', eaten(meals, 'protein') >= 60 * usualDays);
    if (request.dietaryRestrictions.includes('keto')) return;
    expectThat('fiber', eaten(meals, 'fiber') >= 25 * usualDays);
    expectThat('produce', perPerson(meals, (food) => (food.produce ? 100 : 0)) >= 400 * usualDays);
  });

export const listFaults = ({ content, basis: { request, pantryGrams } }) =>
  audit((expectThat) => {
    const { groceryList, totalCost, metadata } = content;
    const near = (a, b, slack = 0.005) => Math.abs(a - b) <= slack;
    const used = daysOf(content)
      .flatMap(({ meals }) => meals.flatMap(foodsOf))
      .filter(({ id }) => id !== 'water');
    const linesByFood = Map.groupBy(groceryList, ({ ingredientId }) => ingredientId);
    const usesByFood = Map.groupBy(used, ({ id }) => id);

    expectThat('foods listed', linesByFood.size === usesByFood.size);
    for (const [id, uses] of usesByFood) {
      const lines = linesByFood.get(id) ?? [];
      const grams = sum(uses.map((use) => use.grams));
      const bought = sum(lines.map((line) => line.packages * line.packageGrams));
      expectThat(`amount of ${id}`, near(sum(lines.map((line) => line.grams)), grams, 0.2));
      expectThat(`enough ${id}`, bought + (pantryGrams[id] ?? 0) >= grams - 0.2);
    }
    for (const { item, staple, packages, packagePrice, estimatedCost } of groceryList) {
      if (staple && !request.buyStaples) continue;
      expectThat(
        `whole packages of ${item}`,
        Number.isInteger(packages) && near(estimatedCost, packages * packagePrice),
      );
    }
    expectThat('total', near(totalCost, sum(groceryList.map((line) => line.estimatedCost))));
    expectThat('overage', near(metadata.overBudgetBy, Math.max(0, totalCost - request.budget)));
  });

export function expectFaultless(plan) {
  expect([...brokenRules(plan), ...bentRules(plan), ...listFaults(plan)]).toEqual([]);
  expect(plan.content.metadata).toMatchObject({ notes: [], overBudgetBy: 0 });
}
