import { Random, solve } from '@larder/solver';
import { countRepeats } from '../src/day-sets.ts';

const DAYS = 3;
const DISHES = 5;
const FOODS = 6;
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Two meals a day from five dishes each, small enough to try every plan. */
function smallProblem(seed: number, overrides = {}) {
  const random = new Random(seed);
  const foods = Array.from({ length: FOODS }, () => ({
    packages: [{ grams: 300 + random.below(500), cents: 100 + random.below(400) }],
    pantryGrams: 0,
    runStarts: 1,
  }));
  const dishOf = (recipe: number) => ({
    recipe,
    foods: Int32Array.of(random.below(3), 3 + random.below(3)),
    portions: [
      {
        calories: 400 + random.below(200),
        sodiumMg: 200 + random.below(500),
        saltSodiumMg: 0,
        carbs: 0,
        protein: 0,
        fiber: 0,
        produceGrams: 0,
        leftoverShare: 0,
        stretch: 0,
        looseCents: random.below(30),
        grams: Float64Array.of(50 + random.below(300), 50 + random.below(300)),
      },
    ],
    dayMask: -1,
    protein: -1,
    traits: [],
    appeal: 0,
  });
  const course = {
    recipeLimit: { maxUses: 1, windowDays: 7 },
    proteinLimit: null,
    repeatWeight: 1,
  };
  return {
    days: Array.from({ length: DAYS }, () => ({
      calories: 1000,
      caloriesMin: 900,
      caloriesMax: 1100,
      sodiumMaxMg: 1100,
      seasonedSodiumMg: 1100,
      carbsMax: Infinity,
      proteinMin: 0,
    })),
    courses: [course, course],
    slots: Array.from({ length: 2 * DAYS }, (_, nth) => ({
      day: nth >> 1,
      course: nth & 1,
      menu: nth & 1,
      leftoverDay: -1,
    })),
    menus: [0, 1].map((menu) =>
      Array.from({ length: DISHES }, (_, nth) => dishOf(menu * DISHES + nth)),
    ),
    recipeCount: 2 * DISHES,
    proteinCount: 0,
    traitWeights: [],
    balance: {
      proteinPerCalorie: 0,
      fiberPerCalorie: 0,
      producePerCalorie: 0,
      sodiumMaxMg: Infinity,
    },
    foods,
    checkoutCents(food, gramsByDay) {
      const [{ grams, cents }] = foods[food].packages;
      return Math.ceil(sum(gramsByDay) / grams) * cents;
    },
    budgetCents: 0,
    centsPerPoint: 200,
    exactCalories: false,
    ...overrides,
  };
}

function costOf(problem, dishes) {
  const grams = new Array(FOODS).fill(0);
  for (const { foods, portions } of dishes) {
    foods.forEach((food, line) => (grams[food] += portions[0].grams[line]));
  }
  const loose = sum(dishes.map(({ portions }) => portions[0].looseCents));
  return loose + sum(grams.map((amount, food) => problem.checkoutCents(food, [amount])));
}

function cheapestByTrial(problem, chosen = []) {
  if (chosen.length === 2 * DAYS) return costOf(problem, chosen);
  const [firsts, seconds] = problem.menus.map((menu) =>
    menu.filter((dish) => !chosen.includes(dish)),
  );
  const fits = ([a, b]) =>
    Math.abs(a.calories + b.calories - 1000) <= 100 && a.sodiumMg + b.sodiumMg <= 1100;
  const pairs = firsts
    .flatMap((first) => seconds.map((second) => [first, second]))
    .filter((pair) => fits(pair.map(({ portions }) => portions[0])));
  return Math.min(...pairs.map((pair) => cheapestByTrial(problem, [...chosen, ...pair])));
}

const dishesOf = ({ choices }) => choices.map(({ dish }) => dish);

test.each([1, 2, 3, 4, 5, 6, 7, 8])('finds the cheapest of all plans of problem %i', (seed) => {
  const problem = smallProblem(seed);
  const solution = solve(problem, { seed });
  expect(solution.keepsAllRules ? solution.costCents : Infinity).toBe(cheapestByTrial(problem));
  expect(solution.costCents).toBe(costOf(problem, dishesOf(solution)));
});

test('spends on appeal only what the budget allows', () => {
  const problem = smallProblem(1);
  const cheapest = solve(problem, { seed: 1 });
  const treat = problem.menus[0].find((dish) => !dishesOf(cheapest).includes(dish));
  Object.assign(treat, { appeal: 20 });
  Object.assign(treat.portions[0], { calories: 500, sodiumMg: 0, looseCents: 2000 });
  const within = (budgetCents) => dishesOf(solve({ ...problem, budgetCents }, { seed: 1 }));
  expect(within(cheapest.costCents + 500)).not.toContain(treat);
  expect(within(cheapest.costCents + 5000)).toContain(treat);
});

test('serves a dish only on the days that it allows', () => {
  const problem = smallProblem(1, { budgetCents: 1e6 });
  const [treat] = problem.menus[0];
  Object.assign(treat, { appeal: 20, dayMask: 0b010 });
  Object.assign(treat.portions[0], { calories: 500, sodiumMg: 0 });
  expect(dishesOf(solve(problem, { seed: 1 })).indexOf(treat)).toBe(2);
});

test("repeats a dish before it breaks a day's limit, and says which it did", () => {
  const problem = smallProblem(1);
  for (const { portions } of problem.menus[0]) portions[0].sodiumMg = 2000;
  expect(solve(problem, { seed: 1 }).keepsLimits).toBe(false);
  Object.assign(problem.menus[0][0].portions[0], { calories: 500, sodiumMg: 0 });
  expect(solve(problem, { seed: 1 })).toMatchObject({ keepsLimits: true, keepsAllRules: false });
});

test.each([
  [0b0010101, 2, false, 1],
  [0b0010101, 3, false, 0],
  [0b0000011, 3, false, 1],
  [0b0000011, 3, true, 0],
  [0b1000001, 1, false, 1],
  [0b10000001, 1, false, 0],
])('days %i with at most %i uses a week', (days, maxUses, allowRunning, repeats) => {
  expect(countRepeats(days, { maxUses, windowDays: 7 }, allowRunning)).toBe(repeats);
});
