import {
  eventually,
  newSubscriber,
  newUser,
  readEvents,
  sharedStack,
  startStack,
} from '@larder/tools/testing';

const GENERATE = '/api/meal-plans/generate';
const ASYNC = { headers: { prefer: 'respond-async' } };
const ONE_DAY = { timeframe: 'daily', seed: 1 };
const FORM_DEFAULTS = {
  timeframe: 'weekly',
  budget: 150,
  meals: {
    breakfast: true,
    lunch: true,
    dinner: true,
    snacks: false,
    breakfastCount: 7,
    lunchCount: 7,
    dinnerCount: 7,
    snacksCount: 7,
  },
  peopleCount: 4,
  dietaryRestrictions: [],
  allergies: ['Peanuts', 'Shellfish'],
  preferredCuisines: [],
  caloriePreference: { enabled: false, targetCalories: 2000 },
  sodiumRestriction: { enabled: false, maxSodiumPerDay: 2300 },
};

const sum = (values) => values.reduce((total, value) => total + value, 0);
const mealsOf = (plan) =>
  plan.days.flatMap((day) => [day.breakfast, day.lunch, day.dinner, ...day.snacks]).filter(Boolean);
const countRows = async (stack, table, userId) =>
  (await stack.sql(`select from planner.${table} where user_id = $1`, [userId])).length;

describe('on the shared product', () => {
  let stack;
  beforeAll(async () => {
    stack = await sharedStack();
  });

  test("the form's defaults give a week within budget whose figures follow from the public catalogue", async () => {
    const { api } = await newSubscriber(stack);
    const { status, body: plan } = await api.post(GENERATE, { ...FORM_DEFAULTS, seed: 1 });
    const foods = new Map((await api.get('/api/ingredients')).body.map((food) => [food.id, food]));

    expect(status).toBe(200);
    expect(plan.metadata).toMatchObject({
      source: 'library',
      reason: 'missing_api_key',
      overBudgetBy: 0,
      notes: [],
    });
    expect(plan.totalCost).toBeLessThanOrEqual(150);
    expect(plan.totalCost).toBeCloseTo(sum(plan.groceryList.map((item) => item.estimatedCost)), 2);
    expect(mealsOf(plan)).toHaveLength(21);
    for (const { ingredients, nutrition } of mealsOf(plan)) {
      const calories = sum(
        ingredients.map(
          ({ ingredientId, grams }) => (foods.get(ingredientId).per100g.calories * grams) / 100,
        ),
      );
      expect(Math.abs(nutrition.calories - calories / 4)).toBeLessThan(1);
      const allergens = ingredients.flatMap(
        ({ ingredientId }) => foods.get(ingredientId).allergens,
      );
      expect(allergens.filter((allergen) => ['peanuts', 'shellfish'].includes(allergen))).toEqual(
        [],
      );
    }
    expect((await api.get(`/api/meal-plans/${plan.id}`)).body).toEqual(plan);
  });

  test('a seed gives its plan again, and its regenerations, whatever was planned before', async () => {
    const { api } = await newSubscriber(stack);
    const request = { timeframe: 'custom-2', seed: 7, startDate: '2099-03-01' };
    const regenerated = async ({ id }) =>
      (await api.post(`/api/meal-plans/${id}/regenerate`, { revision: 1 })).body.days;
    const first = (await api.post(GENERATE, request)).body;
    const second = (await api.post(GENERATE, request)).body;
    expect(second.days).toEqual(first.days);
    const days = await regenerated(first);
    expect(days).not.toEqual(first.days);
    expect(await regenerated(second)).toEqual(days);
  });

  describe('bad input', () => {
    let user;
    beforeAll(async () => {
      user = await newSubscriber(stack);
    });
    afterEach(async () => {
      for (const table of ['generations', 'plans', 'preferences'])
        expect(await countRows(stack, table, user.id)).toBe(0);
    });

    test.each([
      ['peopleCount', { peopleCount: 0 }],
      ['peopleCount', { peopleCount: 2.5 }],
      ['timeframe', { timeframe: 'custom-31', customDayCount: 31 }],
      ['meals', { meals: { breakfast: false, lunch: false, dinner: false, snacks: false } }],
      ['dietaryRestrictions.0', { dietaryRestrictions: ['paleo'] }],
      ['startDate', { startDate: '2027-02-30' }],
      ['timeZone', { timeZone: 'Mars/Olympus' }],
      ['mealDays.dinner', { mealDays: { dinner: [7] } }],
      ['wishes', { wishes: 'a\0b' }],
    ])('names %s in %j', async (field, change) => {
      const { status, body } = await user.api.post(GENERATE, { ...FORM_DEFAULTS, ...change });
      expect([status, body.code]).toEqual([400, 'invalid']);
      expect(Object.keys(body.fields)).toContain(field);
    });

    test('names malformed JSON', async () => {
      expect(await user.api.post(GENERATE, '{"budget":')).toMatchObject({
        status: 400,
        body: { code: 'malformed_json' },
      });
    });

    test('names the size limit', async () => {
      const { status, body } = await user.api.post(GENERATE, { wishes: 'x'.repeat(5_000_000) });
      expect([status, body.message]).toEqual([413, 'The request body is over the limit of 64 kB.']);
    });

    test('never ignores an allergy that it does not understand', async () => {
      expect(await user.api.post(GENERATE, { allergies: ['zzyzx'] })).toMatchObject({
        status: 422,
        body: { code: 'not_understood', readings: [{ tag: 'zzyzx', status: 'unknown' }] },
      });
    });
  });

  test('a user without a subscription gets no plan', async () => {
    const { api } = await newUser(stack);
    expect((await api.post(GENERATE, ONE_DAY)).status).toBe(402);
  });

  test('one Idempotency-Key makes one plan, and cannot be used for another request', async () => {
    const { api, id } = await newSubscriber(stack);
    const keyed = { headers: { 'idempotency-key': 'once' } };
    const replies = await Promise.all([1, 2, 3].map(() => api.post(GENERATE, ONE_DAY, keyed)));

    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await countRows(stack, 'plans', id)).toBe(1);
    expect((await api.post(GENERATE, { ...ONE_DAY, budget: 20 }, keyed)).status).toBe(422);
  });

  test('progress streams to its owner alone, and ends with the plan', async () => {
    const [owner, other] = await Promise.all([newSubscriber(stack), newSubscriber(stack)]);
    const { status, headers } = await owner.api.post(GENERATE, FORM_DEFAULTS, ASYNC);
    const location = headers.get('location');
    const last = (await Array.fromAsync(readEvents(owner.api, location))).at(-1);

    expect([status, last.state]).toEqual([202, 'done']);
    expect((await owner.api.get(`/api/meal-plans/${last.planId}`)).body.days).toHaveLength(7);
    expect((await other.api.get(location)).status).toBe(404);
    expect((await other.api.get(`/api/meal-plans/${last.planId}`)).status).toBe(404);
  });

  test('a stored plan is flagged when it conflicts with a new allergy', async () => {
    const { api } = await newSubscriber(stack);
    const plan = (await api.post(GENERATE, { timeframe: 'custom-3', seed: 3 })).body;
    const { slotId, allergens } = mealsOf(plan).find((meal) => meal.allergens.length > 0);
    await api.post(GENERATE, { ...ONE_DAY, allergies: allergens });

    expect((await api.get(`/api/meal-plans/${plan.id}`)).body.allergyConflicts).toContainEqual(
      expect.objectContaining({ slotId }),
    );
    expect(
      (await api.get('/api/meal-plans')).body.plans.map((card) => card.conflictsWithAllergies),
    ).toEqual([false, true]);
    expect((await api.get('/api/preferences')).body.preferences.allergies).toEqual(allergens);
  });
});

describe('when parts fail', () => {
  let stack;
  beforeAll(async () => {
    stack = await startStack({
      ownServers: true,
      env: { PLANS_PER_HOUR: '2' },
      only: ['gateway', 'identity', 'billing', 'planner', 'worker', 'catalog'],
    });
  });
  afterAll(() => stack.stop());

  test('past the hourly limit, the reply says when to come back', async () => {
    const { api } = await newSubscriber(stack);
    const replies = await Promise.all([1, 2, 3].map(() => api.post(GENERATE, ONE_DAY)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 200, 429]);
    expect(
      Number(replies.find(({ status }) => status === 429).headers.get('retry-after')),
    ).toBeGreaterThan(3000);
  });

  test('a request accepted while Redis is down becomes exactly one plan', async () => {
    const { api, id } = await newSubscriber(stack);
    await stack.kill('redis');
    expect((await api.post(GENERATE, ONE_DAY, ASYNC)).status).toBe(202);
    await stack.restart('redis');
    await eventually(async () => {
      expect(await stack.sql(`select from planner.outbox where queue = 'generation'`)).toEqual([]);
    });
    expect(await countRows(stack, 'plans', id)).toBe(1);
  });

  test('without the catalog a plan comes from the library and says so; without billing it still opens', async () => {
    const { api } = await newSubscriber(stack);
    await stack.kill('catalog');
    const plan = (await api.post(GENERATE, ONE_DAY)).body;
    expect(plan.metadata.notes.join()).toContain('recipe library alone');

    await stack.kill('billing');
    await eventually(async () => {
      expect((await api.post('/api/meal-plans', { id: plan.id })).status).toBe(503);
    });
    expect((await api.get(`/api/meal-plans/${plan.id}`)).status).toBe(200);
    expect(
      (
        await api.patch(`/api/meal-plans/${plan.id}/list`, {
          ticks: [{ itemId: plan.groceryList[0].id, ticked: true }],
        })
      ).status,
    ).toBe(200);
  });
});
