import { bodyOf, makePlan, newSubscriber, readEvents, sharedStack } from '@larder/tools/testing';

const stack = await sharedStack();
const { api } = await newSubscriber(stack);

const mealsOf = (plan) =>
  plan.days
    .flatMap(({ breakfast, lunch, dinner, snacks }) => [breakfast, lunch, dinner, ...snacks])
    .filter(Boolean);
const mealAt = (plan, slotId) => mealsOf(plan).find((meal) => meal.slotId === slotId);
const contentOf = ({ days, groceryList, totalCost, metadata }) => ({
  days,
  groceryList,
  totalCost,
  metadata,
});
const pathOf = (plan) => `/api/meal-plans/${plan.id}`;

const generate = (fields = {}, as = api) =>
  makePlan(as, {
    timeframe: 'custom-2',
    startDate: '2099-01-05',
    allergies: [],
    seed: 1,
    ...fields,
  });
const act = (plan, action, body = {}, as = api) =>
  as.post(`${pathOf(plan)}/${action}`, { revision: plan.revision, ...body });
const edit = (plan, change, as = api) => act(plan, 'edits', { edit: change, confirm: true }, as);
const lock = (slotId) => ({ type: 'lock', slotId, locked: true });
const alternatives = (plan, slotId, as = api) =>
  as.get(`${pathOf(plan)}/alternatives?slotId=${slotId}`);

test('a swap costs what its alternative said, keeps the ticks, reaches an open list, and can be undone', async () => {
  const plan = await generate();
  const ticks = plan.groceryList.map(({ id }) => ({ itemId: id, ticked: true, ageMs: 0 }));
  await bodyOf(api.patch(`${pathOf(plan)}/list`, { ticks }));
  const lists = readEvents(api, `${pathOf(plan)}/list/events`);
  const { value: listBefore } = await lists.next();

  const offered = (await bodyOf(alternatives(plan, '0-dinner'))).alternatives;
  expect(offered).toHaveLength(3);
  const [{ meal, totalCost, costChange }] = offered;
  const swap = { type: 'swap', slotId: '0-dinner', recipeId: meal.id };
  const swapped = await bodyOf(act(plan, 'edits', { edit: swap }));
  expect(swapped).toMatchObject({ revision: plan.revision + 1, totalCost });
  expect(swapped.totalCost - plan.totalCost).toBeCloseTo(costChange);
  expect(swapped.days[0].dinner).toEqual(meal);
  expect(swapped.lastEdit).toBe(`Swapped in ${meal.name}`);

  const { value: list } = await lists.next();
  await lists.return();
  expect(list.items).toEqual(swapped.groceryList);
  for (const { id } of list.items) {
    expect(list.tickedIds.includes(id)).toBe(listBefore.tickedIds.includes(id));
  }

  const undone = await bodyOf(act(swapped, 'undo'));
  expect(contentOf(undone)).toEqual(contentOf(plan));
  expect(undone.lastEdit).toBeNull();
  expect((await bodyOf(api.get(`${pathOf(plan)}/list`))).tickedIds).toEqual(listBefore.tickedIds);
  expect((await act(undone, 'undo')).body.code).toBe('nothing_to_change');
});

test('a breach is shown, and kept only once confirmed', async () => {
  const plan = await generate({ budget: 10, meals: { dinner: true } });
  const [{ meal }] = (await bodyOf(alternatives(plan, '0-lunch'))).alternatives;
  const add = { type: 'swap', slotId: '0-lunch', recipeId: meal.id };

  const asked = await act(plan, 'edits', { edit: add });
  expect(asked).toMatchObject({ status: 422, body: { code: 'needs_confirmation' } });
  expect(asked.body.warnings.join()).toContain('over the budget');
  expect(await bodyOf(api.get(pathOf(plan)))).toEqual(plan);

  const kept = await bodyOf(edit(plan, add));
  expect(kept.metadata.overBudgetBy).toBeCloseTo(kept.totalCost - 10);
});

test('of edits made at once one is kept, and each of the others is told', async () => {
  const plan = await generate();
  const slotIds = mealsOf(plan).map(({ slotId }) => slotId);
  const replies = await Promise.all(slotIds.map((slotId) => edit(plan, lock(slotId))));
  const winners = slotIds.filter((_slotId, nth) => replies[nth].status === 200);
  const told = replies.filter(
    ({ status, body }) => status === 409 && body.code === 'stale_revision',
  );
  expect([winners.length, told.length]).toEqual([1, slotIds.length - 1]);

  const stored = await bodyOf(api.get(pathOf(plan)));
  expect(mealsOf(stored).flatMap((meal) => (meal.locked ? meal.slotId : []))).toEqual(winners);
  expect((await act(plan, 'undo')).status).toBe(409);
  expect((await act(plan, 'regenerate')).status).toBe(409);
});

test('regenerating keeps locked meals and empty slots, and replaces the rest in the same plan', async () => {
  const { api: cook } = await newSubscriber(stack);
  let plan = await generate({ timeframe: 'custom-3' }, cook);
  const preferences = await bodyOf(cook.get('/api/preferences'));
  const [{ meal: snack }] = (await bodyOf(alternatives(plan, '2-snack', cook))).alternatives;
  for (const change of [
    lock('0-dinner'),
    { type: 'skip', slotId: '1-lunch' },
    { type: 'swap', slotId: '2-snack', recipeId: snack.id },
  ]) {
    plan = await bodyOf(edit(plan, change, cook));
  }

  const again = await bodyOf(act(plan, 'regenerate', {}, cook));
  expect(again).toMatchObject({ id: plan.id, request: plan.request });
  expect(mealsOf(again).map(({ slotId }) => slotId)).toEqual(
    mealsOf(plan).map(({ slotId }) => slotId),
  );
  expect(mealAt(again, '0-dinner')).toEqual(mealAt(plan, '0-dinner'));
  const changed = mealsOf(again).filter(({ slotId, id }) => mealAt(plan, slotId).id !== id);
  expect(changed.length).toBeGreaterThanOrEqual(6);
  expect(await bodyOf(cook.get('/api/preferences'))).toEqual(preferences);
  expect(contentOf(await bodyOf(act(again, 'undo', {}, cook)))).toEqual(contentOf(plan));
});

test.each([
  ['when the plan was made', { allergies: ['Peanuts'] }],
  ['since', {}],
])('a peanut allergy declared %s holds through swaps and regeneration', async (_when, fields) => {
  const { api: cook } = await newSubscriber(stack);
  const lines = [
    '2 cups brown rice',
    '1 lb chicken breast',
    '1 onion',
    '3 carrots',
    '2 cloves garlic',
    '3 cups broccoli',
    '1 tbsp canola oil',
    '1 tsp ground cumin',
    '1 tsp peanut butter',
  ];
  const own = await bodyOf(
    cook.post('/api/own-recipes', {
      name: 'House Stir-Fry',
      servings: 4,
      minutes: 20,
      meals: ['dinner'],
      lines: lines.map((text) => ({ text })),
      steps: ['Cook everything.'],
    }),
  );
  expect(own.incomplete).toBe(false);
  const swap = { type: 'swap', slotId: '0-dinner', recipeId: own.id };
  const harmless = await bodyOf(edit(await generate({}, cook), swap, cook));
  expect(harmless.days[0].dinner.allergens).toContain('peanuts');

  let plan = await generate({ ...fields, preferredCuisines: ['Asian'] }, cook);
  await generate({ allergies: ['Peanuts'], timeframe: 'daily' }, cook);
  const refused = await edit(plan, swap, cook);
  expect(refused).toMatchObject({ status: 422, body: { code: 'unsafe' } });
  expect(refused.body.message).toMatch(/peanut butter.*"Peanuts"/);
  expect((await act(harmless, 'reuse', { startDate: '2027-02-01' }, cook)).body.code).toBe(
    'unsafe',
  );

  const seen = [];
  for (const slotId of ['0-breakfast', '0-dinner', '1-snack']) {
    plan = await bodyOf(act(plan, 'regenerate', {}, cook));
    const offered = (await bodyOf(alternatives(plan, slotId, cook))).alternatives;
    seen.push(...mealsOf(plan), ...offered.map(({ meal }) => meal));
  }
  expect(seen).toHaveLength(27);
  // A recipe keeps its id when sunflower butter is substituted, and no one is shown the id.
  expect(JSON.stringify(seen.map(({ id, ...shown }) => shown))).not.toMatch(/peanut/i);
});

test("repricing and reuse take today's pantry and prices, and change no meal", async () => {
  const { api: cook } = await newSubscriber(stack);
  const plan = await generate({}, cook);
  const reprice = () => bodyOf(cook.post(`${pathOf(plan)}/reprice`, {}));
  expect(await reprice()).toEqual(plan);

  const locked = await bodyOf(edit(plan, lock('0-dinner'), cook));
  const [stocked, corrected] = plan.groceryList.filter(({ staple }) => !staple);
  await bodyOf(cook.put(`/api/pantry/${stocked.ingredientId}`, { grams: 20_000 }));
  await bodyOf(
    cook.put(`/api/prices/${corrected.ingredientId}`, {
      packageLabel: corrected.packageLabel,
      price: 0.01,
    }),
  );
  const repriced = await reprice();
  expect(repriced.groceryList.find(({ id }) => id === stocked.id)).toMatchObject({
    coveredBy: 'pantry',
    estimatedCost: 0,
  });
  expect(repriced.totalCost).toBeLessThan(plan.totalCost - stocked.estimatedCost);
  const dishesOf = (from) => mealsOf(from).map(({ id, ingredients }) => [id, ingredients]);
  expect(dishesOf(repriced)).toEqual(dishesOf(plan));
  expect(repriced.lastEdit).toBe(locked.lastEdit);
  expect((await bodyOf(act(repriced, 'undo', {}, cook))).totalCost).toBe(repriced.totalCost);

  const reused = await bodyOf(cook.post(`${pathOf(plan)}/reuse`, { startDate: '2027-12-31' }));
  expect(reused.id).not.toBe(plan.id);
  expect(reused).toMatchObject({ name: plan.name, totalCost: repriced.totalCost, lastEdit: null });
  expect(reused.days.map(({ date }) => date)).toEqual(['2027-12-31', '2028-01-01']);
  expect(dishesOf(reused)).toEqual(dishesOf(plan));
});

test("someone else's plan, or a deleted one, is a 404 on every route", async () => {
  const plan = await generate();
  const statusesFor = async (as) => {
    const replies = await Promise.all([
      alternatives(plan, '0-dinner', as),
      edit(plan, lock('0-dinner'), as),
      ...['undo', 'regenerate', 'reprice', 'reuse'].map((action) =>
        act(plan, action, { startDate: '2027-02-01' }, as),
      ),
    ]);
    return replies.map(({ status }) => status);
  };
  expect(await statusesFor((await newSubscriber(stack)).api)).toEqual(Array(6).fill(404));
  expect(await bodyOf(api.get(pathOf(plan)))).toEqual(plan);
  await api.delete(pathOf(plan));
  expect(await statusesFor(api)).toEqual(Array(6).fill(404));
});

test('an edit that makes no sense names its cause, and changes nothing', async () => {
  const plan = await generate();
  for (const [change, status, cause] of [
    [{ type: 'skip', slotId: '2-dinner' }, 400, 'numbered 0 to 1'],
    [{ type: 'skip', slotId: 'Monday' }, 400, 'such as 2-dinner'],
    [{ type: 'burn', slotId: '0-dinner' }, 400, 'swap, move, skip or lock'],
    [{ type: 'skip', slotId: '0-snack' }, 422, 'No snack is planned'],
    [{ type: 'move', slotId: '0-lunch', toSlotId: '0-lunch' }, 422, 'already there'],
    [{ type: 'swap', slotId: '0-lunch', recipeId: 'stone-soup' }, 404, 'no such recipe'],
  ]) {
    expect(await edit(plan, change)).toMatchObject({
      status,
      text: expect.stringContaining(cause),
    });
  }
  expect((await act(plan, 'reuse', { startDate: '2027-02-30' })).status).toBe(400);
  expect(await bodyOf(api.get(pathOf(plan)))).toEqual(plan);
});
