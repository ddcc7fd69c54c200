import { CATALOG_LIMITS } from '@larder/contracts';
import { eventually, makePlan, newSubscriber, sharedStack } from '@larder/tools/testing';

let stack, user, api;

beforeAll(async () => {
  stack = await sharedStack();
});
beforeEach(async () => {
  user = await newSubscriber(stack);
  ({ api } = user);
});

const generate = (changes) =>
  makePlan(api, { timeframe: 'daily', budget: 200, seed: 1, ...changes });
const dinnerIds = (plan) => plan.days.map(({ dinner }) => dinner.id);
const favorites = async () => (await api.get('/api/recipes/favorites')).body;
const search = async (query) => (await api.get(`/api/recipes?${new URLSearchParams(query)}`)).body;
const linesOf = (...texts) => texts.map((text) => ({ text }));

const SKILLET = {
  name: 'Thursday Skillet',
  servings: 4,
  minutes: 25,
  meals: ['dinner'],
  lines: linesOf(
    '1 lb ground beef',
    '1 cup rice',
    '1 onion, diced',
    '4 cups broccoli',
    '2 carrots',
    '1 cup shredded cheddar',
  ),
  steps: ['Brown the beef and onion.', 'Add the rest with 2 cups water, cover and simmer.'],
};
const createOwn = async (changes) =>
  (await api.post('/api/own-recipes', { ...SKILLET, ...changes })).body;
const withLine = (line) => ({ lines: [...SKILLET.lines, line] });

/** Only recipes of five minutes qualify, so one that may be planned is. */
const QUICK_DINNERS = {
  timeframe: 'custom-7',
  maxMinutes: 5,
  meals: { dinner: true },
  budget: 900,
};
const planQuickDinners = async () =>
  (await api.post('/api/meal-plans/generate', { ...QUICK_DINNERS, seed: 1 })).body;
const plannedIds = (plan) => (plan.days ? dinnerIds(plan) : []);

describe('favourite recipes', () => {
  test("a meal is saved with the plan's figures, whatever the client claims, and then toggles", async () => {
    const { dinner } = (await generate({ peopleCount: 3 })).days[0];
    const claims = { cost: 0.01, nutrition: { calories: 1 }, allergens: [], servings: 99 };
    const post = () => api.post('/api/recipes', { ...dinner, ...claims, favorite: true });
    const [{ body: saved }, { body: again }] = await Promise.all([post(), post()]);

    const { id, name, cost, nutrition, allergens, ingredients, instructions } = dinner;
    const shown = { id, name, cost, nutrition, allergens, ingredients, instructions, servings: 3 };
    expect(saved).toMatchObject({ ...shown, dbId: again.dbId, favorite: true });
    expect(await favorites()).toMatchObject([shown]);

    await api.post(`/api/recipes/${saved.dbId}/favorite`, { favorite: false });
    expect(await favorites()).toEqual([]);
    await api.post(`/api/recipes/${saved.dbId}/favorite`, { favorite: true });
    expect(await favorites()).toHaveLength(1);
  });

  test('a recipe that Larder does not know is computed from its text', async () => {
    const { body } = await api.post('/api/recipes', {
      name: 'Boiled eggs',
      servings: 2,
      ingredients: ['4 eggs'],
      nutrition: { calories: 9999 },
      favorite: true,
    });
    expect(body).toMatchObject({
      origin: 'own',
      allergens: ['eggs'],
      nutrition: { calories: 143 },
    });
  });

  test.each([{}, { name: '  ' }, { name: 7 }])('%j is invalid recipe data', async (recipe) => {
    const { status, body } = await api.post('/api/recipes', recipe);
    expect([status, body.message]).toEqual([400, 'Invalid recipe data']);
  });

  test('a model-written favourite outlives its plan, and is planned again', async () => {
    const plan = await generate();
    const written = {
      ...{ id: 'ai-quick-bowl', origin: 'ai', name: 'Quick Bowl', description: '', tags: [] },
      ...{ meals: ['dinner'], cuisine: null, servings: 1, minutes: 5, keeps: false, baking: false },
      lines: [
        { key: 'beans', ingredientId: 'chickpeas-canned-no-salt', amount: 1, unit: 'piece' },
        { key: 'tomato', ingredientId: 'tomato', amount: 2, unit: 'piece' },
        { key: 'oil', ingredientId: 'olive-oil', amount: 2, unit: 'tbsp' },
      ],
      steps: ['Toss {+tomato} with the {beans} and {oil}.'],
    };
    await stack.sql(
      `update planner.plans set basis = jsonb_set(basis::jsonb, '{meals,0,recipe}', $1)::json where id = $2`,
      [JSON.stringify(written), plan.id],
    );
    await api.post('/api/recipes', { id: written.id, name: 'Forged', favorite: true });
    await api.delete(`/api/meal-plans/${plan.id}`);

    expect(await favorites()).toMatchObject([{ name: 'Quick Bowl', origin: 'ai' }]);
    expect(plannedIds(await planQuickDinners())).toContain(written.id);
  });

  test("saved recipes and plans are flagged by today's allergies", async () => {
    const own = await createOwn();
    await api.post(`/api/recipes/${own.dbId}/favorite`, { favorite: true });
    const plan = await generate();
    await api.post('/api/favorites', { mealPlanId: plan.id });
    expect((await favorites())[0].allergyConflicts).toEqual([]);

    await generate({ allergies: ['dairy', plan.days[0].dinner.ingredients[0].name] });
    expect((await favorites())[0].allergyConflicts).toContain(
      'Contains cheddar cheese, which conflicts with your allergy "dairy".',
    );
    expect((await api.get('/api/favorites')).body.plans[0].conflictsWithAllergies).toBe(true);
  });

  test('a saved recipe still opens when the catalogue has dropped one of its foods', async () => {
    const own = await createOwn();
    await stack.sql(
      `update catalog.recipes set recipe = jsonb_set(recipe, '{lines,0,ingredientId}', '"mutton"') where id = $1`,
      [own.dbId],
    );
    expect((await search({ among: 'own' })).recipes).toMatchObject([
      { incomplete: true, unmatchedLines: ['1 lb mutton'] },
    ]);
  });
});

test('"never again" keeps a recipe out of new plans, ends its being a favourite, and can be undone', async () => {
  const plan = await generate();
  const { dinner } = plan.days[0];
  const { dbId } = (await api.post('/api/recipes', { ...dinner, favorite: true })).body;
  await api.delete(`/api/meal-plans/${plan.id}`);

  const mark = await api.post(`/api/recipes/${dbId}/never-again`, { neverAgain: true });
  expect(mark.body).toEqual({ dbId, id: dinner.id, favorite: false, neverAgain: true });
  expect((await search({ among: 'neverAgain' })).recipes).toMatchObject([{ id: dinner.id }]);
  const without = await generate();
  expect(JSON.stringify(without.days)).not.toContain(`"${dinner.id}"`);

  await api.delete(`/api/meal-plans/${without.id}`);
  await api.post(`/api/recipes/${dbId}/never-again`, { neverAgain: false });
  expect(dinnerIds(await generate())).toEqual([dinner.id]);
});

describe('favourite plans', () => {
  test('a plan is marked, listed whole, hidden while deleted, and unmarked', async () => {
    const plan = await generate({ dietaryRestrictions: ['vegan'] });
    const check = async () => (await api.get(`/api/favorites/check/${plan.id}`)).body;
    const list = async () => (await api.get('/api/favorites/meal-plans')).body;
    expect(await check()).toEqual({ isFavorited: false });

    await Promise.all([1, 2].map(() => api.post('/api/favorites', { mealPlanId: `${plan.id}` })));
    expect(await check()).toEqual({ isFavorited: true });
    expect(await list()).toEqual([plan]);

    await api.delete(`/api/meal-plans/${plan.id}`);
    expect(await list()).toEqual([]);
    await api.post(`/api/meal-plans/${plan.id}/restore`);
    expect(await list()).toHaveLength(1);

    await api.delete(`/api/favorites/${plan.id}`);
    expect([await check(), await list()]).toEqual([{ isFavorited: false }, []]);
  });

  test('pages are full and in order, however many favourites were deleted', async () => {
    const plan = await generate();
    const copies = await stack.sql(
      `with copies as (
         insert into planner.plans (user_id, name, description, request, outline, content, basis, deleted_at)
         select user_id, name, description, request, outline, content, basis, case when n % 3 = 0 then now() end
         from planner.plans, generate_series(1, 156) n where id = $1 order by n returning *
       ), marked as (
         insert into catalog.favorite_plans (user_id, plan_id) select user_id, id from copies order by id
       ) select id from copies where deleted_at is null order by id desc`,
      [plan.id],
    );
    const ids = copies.map(({ id }) => id);
    const first = (await api.get('/api/favorites')).body;
    const second = (await api.get(`/api/favorites?before=${first.nextBefore}`)).body;
    expect([...first.plans, ...second.plans].map(({ id }) => id)).toEqual(ids.slice(0, 48));

    const whole = await api.get('/api/favorites/meal-plans');
    const rest = await api.get(/<(.*)>; rel="next"/.exec(whole.headers.get('link'))[1]);
    expect([...whole.body, ...rest.body].map(({ id }) => id)).toEqual(ids);
    expect(rest.headers.get('link')).toBeNull();
  });

  test.each(['', 'abc', null, -1, 1.5])('%j is an invalid meal plan ID', async (mealPlanId) => {
    const { status, body } = await api.post('/api/favorites', { mealPlanId });
    expect([status, body.message]).toEqual([400, 'Invalid meal plan ID']);
  });
});

describe('search', () => {
  test('finds by plural, accent, prefix, ingredient and misspelling', async () => {
    const own = await createOwn({ name: 'Phở with jalapeño' });
    for (const q of ['pho', 'JALAPENOS', 'jala', 'pho cheddar', 'pho jalapino'])
      expect([q, (await search({ q })).recipes[0]?.id]).toEqual([q, own.id]);
    expect(await search({ q: `'; %_\\ zzzzqq` })).toEqual({
      recipes: [],
      total: 0,
      nextOffset: null,
    });
  });

  test('pages through the library, with what the household cannot eat last', async () => {
    await generate({ allergies: ['eggs'] });
    const first = await search({ meal: 'breakfast' });
    const second = await search({ meal: 'breakfast', offset: first.nextOffset });
    const last = await search({ meal: 'breakfast', offset: first.total - 1 });
    const recipes = [...first.recipes, ...second.recipes];
    expect(new Set(recipes.map(({ id }) => id)).size).toBe(48);
    expect(first.recipes.flatMap(({ allergens }) => allergens)).not.toContain('eggs');
    expect(last.recipes[0].allergyConflicts).not.toEqual([]);
  });
});

describe('own recipes', () => {
  test('pasted text becomes a recipe with computed figures, which a plan scales', async () => {
    const text = `Thursday Skillet\nServes 4\nTotal time: 5 minutes\n\n${SKILLET.lines.map((line) => `• ${line.text}`).join('\n')}\n\n${SKILLET.steps.join('\n')}`;
    const { ingredientLines, ...parts } = (await api.post('/api/own-recipes/split', { text })).body;
    const own = await createOwn({ ...parts, lines: linesOf(...ingredientLines), cost: 0 });
    expect(own).toMatchObject({
      incomplete: false,
      allergens: ['milk'],
      instructions: SKILLET.steps,
    });

    const foods = (await api.get('/api/ingredients')).body;
    const calories = own.ingredients.reduce(
      (sum, { ingredientId, grams }) =>
        sum + (foods.find(({ id }) => id === ingredientId).per100g.calories * grams) / 400,
      0,
    );
    expect(own.nutrition.calories).toBe(Math.round(calories));
    expect(own.cost).toBeGreaterThan(1);

    const { dinner } = (await planQuickDinners()).days.find((day) => day.dinner.id === own.id);
    expect(dinner.origin).toBe('own');
    expect(dinner.instructions[0]).toMatch(/as written, which serves 4/);
  });

  test('a doubtful line leaves it incomplete and unplanned until the food is confirmed', async () => {
    const doubtful = { text: '1 tbsp arachis oil' };
    const own = await createOwn({ ...withLine(doubtful), minutes: 5 });
    expect(own).toMatchObject({ incomplete: true, unmatchedLines: [doubtful.text], diets: [] });
    await api.post(`/api/recipes/${own.dbId}/favorite`, { favorite: true });
    expect(plannedIds(await planQuickDinners())).not.toContain(own.id);

    const confirmed = withLine({ ...doubtful, ingredientId: 'canola-oil' });
    const edited = await api.put(`/api/own-recipes/${own.dbId}`, { ...own.draft, ...confirmed });
    expect(edited.body).toMatchObject({ id: own.id, incomplete: false, favorite: true });
    expect(plannedIds(await planQuickDinners())).toContain(own.id);

    // The cook may still reach for the oil that they wrote down.
    await generate({ allergies: ['peanuts'] });
    expect((await favorites())[0].allergyConflicts).toHaveLength(1);
  });

  test('sending one twice keeps one, and an edit from a stale copy is refused', async () => {
    const [own, again] = await Promise.all([createOwn(), createOwn()]);
    expect(again.dbId).toBe(own.dbId);
    const rename = (name) => api.put(`/api/own-recipes/${own.dbId}`, { ...own.draft, name });
    const replies = await Promise.all([rename('On the phone'), rename('On the laptop')]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('a deleted one stays in its plan, and can be saved again from there', async () => {
    const own = await createOwn({ minutes: 5 });
    const plan = await planQuickDinners();
    await api.delete(`/api/own-recipes/${own.dbId}`);
    expect((await search({ among: 'own' })).total).toBe(0);

    const { id, name, nutrition } = own;
    const { body } = await api.post('/api/recipes', { id, name, planId: plan.id, favorite: true });
    expect(body).toMatchObject({ id, nutrition, draft: { servings: 4 } });
  });

  test.each([
    [{ servings: 0 }, 'Servings must be a whole number from 1 to 100'],
    [{ lines: [] }, 'List at least one ingredient'],
    [{ lines: Array(101).fill({ text: '1 egg' }) }, 'A recipe can have up to 100 ingredients'],
    [{ steps: ['x'.repeat(20_001)] }, 'A recipe can have up to 20,000 characters'],
    [withLine({ text: '1 x', ingredientId: 'x' }), 'The catalogue has no ingredient "x".'],
  ])('refusal %# names its cause', async (changes, message) => {
    expect(await createOwn(changes)).toMatchObject({ code: 'invalid', message });
  });

  test('the limit holds when requests race for the last place', async () => {
    const own = await createOwn();
    await stack.sql(
      `insert into catalog.recipes (user_id, recipe_id, recipe, draft)
       select user_id, 'own-' || n, recipe, '{}' from catalog.recipes, generate_series(3, $2) n where id = $1`,
      [own.dbId, CATALOG_LIMITS.ownRecipes],
    );
    const replies = await Promise.all(['A', 'B', 'C'].map((name) => createOwn({ name })));
    expect(replies.filter(({ code }) => code === 'limit_reached')).toHaveLength(2);
  });
});

test("someone else's id is a 404 on every route, and changes nothing", async () => {
  const plan = await generate();
  const own = await createOwn();
  await api.post('/api/favorites', { mealPlanId: plan.id });
  const stranger = (await newSubscriber(stack)).api;
  const replies = await Promise.all([
    stranger.post('/api/favorites', { mealPlanId: plan.id }),
    stranger.delete(`/api/favorites/${plan.id}`),
    stranger.get(`/api/favorites/check/${plan.id}`),
    stranger.post('/api/recipes', { ...plan.days[0].dinner, planId: plan.id }),
    stranger.post('/api/recipes', { name: 'Mine', dbId: own.dbId, favorite: true }),
    stranger.post('/api/recipes', { name: 'Mine', id: own.id, favorite: true }),
    stranger.post(`/api/recipes/${own.dbId}/favorite`, { favorite: true }),
    stranger.post(`/api/recipes/${own.dbId}/never-again`, { neverAgain: true }),
    stranger.put(`/api/own-recipes/${own.dbId}`, { ...own.draft, name: 'Mine' }),
    stranger.delete(`/api/own-recipes/${own.dbId}`),
  ]);
  expect(replies.map(({ status }) => status)).toEqual(replies.map(() => 404));
  expect((await stranger.get('/api/recipes?q=thursday')).text).not.toContain(own.id);
  expect((await search({ among: 'own' })).recipes).toMatchObject([own]);
  expect((await api.get('/api/favorites')).body.plans).toHaveLength(1);
});

test('recipes and favourites are exported, and erased with the account', async () => {
  await createOwn();
  await api.post('/api/favorites', { mealPlanId: (await generate()).id });
  expect((await api.get('/api/account/export')).body.data.catalog).toMatchObject({
    recipes: [{ draft: { name: SKILLET.name } }],
    favorite_plans: [{ user_id: user.id }],
  });

  await api.delete('/api/account', { password: user.password });
  await eventually(async () => {
    const rows = await stack.sql(
      `select from catalog.recipes where user_id = $1 union all select from catalog.favorite_plans where user_id = $1`,
      [user.id],
    );
    expect(rows).toEqual([]);
  });
});
