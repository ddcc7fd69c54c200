import { loadCatalogue, loadLibrary } from '@larder/food';
import { generatePlan } from '@larder/planning';
import { brokenRules, expectFaultless, listFaults } from './audit.ts';
import { calorieGoal, dinnerIdsOf, inputOf, mealsOf, planOf, sodiumLimit, sum } from './plans.ts';

const TWO_DAYS = { timeframe: 'custom-2' };
const week = planOf();

const daysWith = ({ content }, meal) =>
  content.days.filter((day) => day[meal]).map(({ day }) => day);
const usesFood = (plan, pattern) =>
  plan.content.groceryList.some(({ ingredientId }) => pattern.test(ingredientId));

describe('seeds', () => {
  test('a seed gives the same plan again, whatever was planned in between', () => {
    planOf({ ...TWO_DAYS, peopleCount: 9, budget: 300, dietaryRestrictions: ['vegan'] });
    expect(generatePlan(JSON.parse(JSON.stringify(inputOf())))).toEqual(week);
  });

  test("regenerating repeats none of the last plan's dinners, and few of its other meals", () => {
    const next = planOf({}, { seed: 2, avoidIds: dinnerIdsOf(week) });
    const before = new Set(mealsOf(week).map(({ id }) => id));
    expectFaultless(next);
    expect(dinnerIdsOf(next).filter((id) => dinnerIdsOf(week).includes(id))).toEqual([]);
    expect(mealsOf(next).filter(({ id }) => before.has(id)).length).toBeLessThanOrEqual(7);
  });
});

describe('the budget', () => {
  test('a $400 week has dearer dinners and more kinds of produce than a $130 week', () => {
    const [modest, ample] = [130, 400].map((budget) => planOf({ budget }));
    const dinnerCost = ({ content }) => sum(content.days.map(({ dinner }) => dinner.cost));
    const produce = ({ content }) =>
      content.groceryList.filter(({ section }) => section === 'Produce');
    expectFaultless(modest);
    expectFaultless(ample);
    expect(dinnerCost(ample)).toBeGreaterThan(1.8 * dinnerCost(modest));
    expect(produce(ample).length).toBeGreaterThan(produce(modest).length);
    expect(ample.content.usedCost).toBeGreaterThan(0.75 * ample.content.totalCost);
  });

  test('staples are charged by the share used, or as whole packages with buyStaples', () => {
    const salt = ({ content }) =>
      content.groceryList.find(({ ingredientId }) => ingredientId === 'salt');
    const stocking = planOf({ ...TWO_DAYS, buyStaples: true });
    expectFaultless(stocking);
    expect(salt(stocking).estimatedCost).toBe(salt(stocking).packagePrice);
    expect(salt(week).estimatedCost).toBeLessThan(salt(week).packagePrice / 2);
    expect(week.content.metadata.staplesExtraCost).toBeGreaterThan(10);
  });

  test('what the pantry holds is used and not charged', () => {
    const plan = planOf({ ...TWO_DAYS, budget: 45 }, { pantryGrams: { 'ground-beef': 2000 } });
    expectFaultless(plan);
    expect(plan.content.groceryList).toContainEqual(
      expect.objectContaining({
        ingredientId: 'ground-beef',
        estimatedCost: 0,
        coveredBy: 'pantry',
      }),
    );
  });

  test('a corrected price steers the plan', () => {
    const packageLabel = loadCatalogue().get('onion').packages[0].label;
    const plan = planOf({}, { prices: [{ ingredientId: 'onion', packageLabel, cents: 5000 }] });
    expectFaultless(plan);
    expect([week, plan].map((each) => usesFood(each, /^onion$/))).toEqual([true, false]);
  });
});

describe('tastes', () => {
  test('at least five dinners of seven are in a preferred cuisine', () => {
    const { content } = planOf({ budget: 200, preferredCuisines: ['Mexican'] });
    expect(
      content.days.filter(({ dinner }) => dinner.cuisine === 'Mexican').length,
    ).toBeGreaterThanOrEqual(5);
  });

  test('favorites are planned, even a plain one that was in the last plan', () => {
    const favoriteIds = ['american-goulash', 'smoky-pinto-tacos-corn-salsa'];
    const plan = planOf({ budget: 250 }, { favoriteIds, avoidIds: favoriteIds });
    expect(mealsOf(plan).map(({ id }) => id)).toEqual(expect.arrayContaining(favoriteIds));
  });

  test('"never again" beats a favorite', () => {
    const ids = mealsOf(week).map(({ id }) => id);
    const plan = planOf({}, { neverAgainIds: ids, favoriteIds: ids });
    expect(mealsOf(plan).filter(({ id }) => ids.includes(id))).toEqual([]);
  });

  test('a dislike is in no ingredient and no text', () => {
    const plan = planOf({ dislikes: ['Cabbage', 'bananas'] });
    expectFaultless(plan);
    expect(JSON.stringify(plan.content.days)).not.toMatch(/cabbage|banana/i);
  });

  test("a household's own recipe is planned, unless a line of it is not understood", () => {
    const goulash = loadLibrary().find(({ id }) => id === 'american-goulash');
    const own = { ...goulash, id: 'own-1', origin: 'own', name: 'Ours', steps: ['Cook it.'] };
    const unclear = {
      ...own,
      id: 'own-2',
      name: 'Theirs',
      unmatchedLines: ['a glug of something'],
    };
    const plan = planOf(TWO_DAYS, { ownRecipes: [own, unclear], favoriteIds: ['own-1', 'own-2'] });
    const ownIds = mealsOf(plan).flatMap(({ id, origin }) => (origin === 'own' ? id : []));
    expect(new Set(ownIds)).toEqual(new Set(['own-1']));
  });
});

describe('limits', () => {
  test.each([
    ['20 minutes a meal', { maxMinutes: 20 }],
    ['15 minutes a meal, vegetarian', { maxMinutes: 15, dietaryRestrictions: ['vegetarian'] }],
    ['keto and low-carb together', { dietaryRestrictions: ['keto', 'lowCarb'] }],
    ['vegan with no legumes', { dietaryRestrictions: ['vegan'], allergies: ['legumes'] }],
    ['1,000 kcal for one', { peopleCount: 1, caloriePreference: calorieGoal(1000) }],
    ['3,500 kcal for 100', { peopleCount: 100, caloriePreference: calorieGoal(3500) }],
  ])('a week with %s keeps every rule', (_, fields) => {
    expectFaultless(planOf({ budget: 5000, ...fields }));
  });

  test('a low sodium limit cuts salt and lists no-salt-added products', () => {
    const plan = planOf({ budget: 200, sodiumRestriction: sodiumLimit(900) });
    expectFaultless(plan);
    expect(plan.basis.meals.some(({ salt }) => salt < 1)).toBe(true);
    expect(plan.content.groceryList.some(({ item }) => /no-salt-added/.test(item))).toBe(true);
  });
});

describe('the calendar', () => {
  test('counts of 5, 3 and 1 mean weekdays, three of them, and the first day', () => {
    const meals = { breakfast: true, lunch: true, dinner: true };
    const counts = { breakfastCount: 5, lunchCount: 3, dinnerCount: 1 };
    const plan = planOf({ meals: { ...meals, ...counts } }, { startDate: '2027-03-13' });
    expectFaultless(plan);
    expect(daysWith(plan, 'breakfast')).toEqual([
      'Monday',
      'Tuesday',
      'Wednesday',
      'Thursday',
      'Friday',
    ]);
    expect(daysWith(plan, 'lunch')).toEqual(['Monday', 'Wednesday', 'Friday']);
    expect(daysWith(plan, 'dinner')).toEqual(['Saturday']);
    expect(plan.content.days.at(-1).date).toBe('2027-03-19');
  });

  test('picked days override a count, and a partial day shows what is left', () => {
    const plan = planOf({
      meals: { dinner: true, dinnerCount: 5 },
      mealDays: { dinner: [1, 6] },
      sodiumRestriction: sodiumLimit(2000),
    });
    const { totals, targets, unplanned } = plan.content.days[1];
    expect(daysWith(plan, 'dinner')).toEqual(['Tuesday', 'Sunday']);
    expect(targets).toMatchObject({ calories: 800, sodiumMax: 800 });
    expect(unplanned).toEqual({ calories: 2000 - totals.calories, sodium: 2000 - totals.sodium });
  });

  test('a leftover lunch is the dinner before, marked on both days and bought once', () => {
    const plan = planOf({ leftovers: true });
    const { days } = plan.content;
    expectFaultless(plan);
    expect([days[0].lunch.leftoverOf, days[6].dinner.leftoverFor]).toEqual([null, null]);
    for (let day = 1; day < 7; day++) {
      const [{ dinner }, { lunch }] = [days[day - 1], days[day]];
      expect(lunch).toMatchObject({ id: dinner.id, leftoverOf: dinner.slotId });
      expect(dinner.leftoverFor).toBe(lunch.slotId);
      expect(dinner.instructions.at(-1)).toMatch(/set aside/);
    }
    expect(
      plan.basis.meals.every(({ leftoverShare, recipe }) => recipe.keeps || !leftoverShare),
    ).toBe(true);
  });
});

describe('locks', () => {
  const dinnerOf = ({ basis }, wanted) =>
    basis.meals.find(({ day, meal }) => day === wanted && meal === 'dinner');

  test('a locked meal stays as it is while the rest changes around it', () => {
    const plan = planOf({}, { seed: 5, locked: [dinnerOf(week, 3)], avoidIds: dinnerIdsOf(week) });
    expectFaultless(plan);
    expect(plan.content.days[3].dinner).toEqual({ ...week.content.days[3].dinner, locked: true });
    expect(dinnerIdsOf(plan)).not.toEqual(dinnerIdsOf(week));
  });

  test('a lock that breaks the time limit is kept and shown', () => {
    const slow = { ...dinnerOf(week, 0), recipe: { ...dinnerOf(week, 0).recipe, minutes: 90 } };
    const plan = planOf({ ...TWO_DAYS, maxMinutes: 30 }, { locked: [slow] });
    expect(brokenRules(plan)).toEqual(['time']);
    expect(listFaults(plan)).toEqual([]);
    expect(plan.content.metadata.notes).toEqual([expect.stringContaining('takes 90 minutes')]);
  });

  test('a lock that breaks a diet is refused', () => {
    const recipe = loadLibrary().find(({ id }) => id === 'american-goulash');
    const locked = [{ ...dinnerOf(week, 0), recipe, batch: 1.25 }];
    const { refusal } = generatePlan(
      inputOf({ ...TWO_DAYS, dietaryRestrictions: ['vegan'] }, { locked }),
    );
    expect(refusal.message).toMatch(/American Goulash contains ground beef.*not vegan/);
  });
});
