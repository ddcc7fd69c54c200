import { startModelStandIn } from '@larder/tools/stand-ins/model/server.ts';
import {
  bodyOf,
  eventually,
  makePlan,
  newSubscriber,
  readEvents,
  signInAdmin,
  startStack,
} from '@larder/tools/testing';

const ONE_DAY = { timeframe: 'daily', budget: 60, allergies: ['Peanuts', 'Shellfish'], seed: 1 };
const model = await startModelStandIn();
const stack = await startStack({
  // The deadline is out of the way, so that a busy machine changes no result.
  env: { ...model.env, MODEL_DEADLINE_MS: '55000', MODEL_PLANS_PER_DAY: '2' },
});
const admin = await signInAdmin(stack);

const mealsOf = (plan) => plan.days.flatMap((day) => [day.breakfast, day.lunch, day.dinner]);
const spending = async () => (await admin.get('/api/admin/model-usage')).body.days;
// Over every day, since midnight may pass during a test.
const heldDollars = async () => (await spending()).reduce((sum, { held }) => sum + held, 0);
const usageOf = ({ id }) => stack.sql('select * from planner.model_usage where user_id = $1', [id]);

beforeEach(() => {
  model.script = undefined;
  model.requests.length = 0;
});
afterAll(() => Promise.all([stack.stop(), model.stop()]));

test('a default week is mostly written, within budget, from briefs that name nobody', async () => {
  const user = await newSubscriber(stack);
  const wishes = `the kids love noodles; no oven this week. ${user.email}`;
  const plan = await makePlan(user.api, { wishes, seed: 1 });

  expect(plan.metadata).toMatchObject({ source: 'openai', model: 'gpt-6-luna', reason: null });
  expect(mealsOf(plan).filter(({ origin }) => origin === 'ai').length).toBeGreaterThanOrEqual(15);
  expect(plan.totalCost).toBeLessThanOrEqual(150);
  const sent = JSON.stringify(model.requests);
  expect(sent).not.toContain(user.username);
  expect(sent).not.toMatch(/peanut|shrimp|shellfish/i);
  expect(model.requests.filter(({ isCorrection }) => !isCorrection)).toHaveLength(21);
  for (const { prompt } of model.requests) expect(prompt).toMatch(/rice-noodles[^]*no oven/);
  expect(new Set(model.requests.map(({ body }) => body.messages[0].content)).size).toBe(1);
  expect(stack.logs()).not.toMatch(/noodles|peanut/i);

  const [usage] = await usageOf(user);
  expect(usage).toMatchObject({ plan_id: plan.id, calls: model.requests.length });
  const microdollars = Math.ceil(usage.input_tokens * 0.1 + usage.output_tokens * 0.5);
  expect(Number(usage.cost_microdollars)).toBe(microdollars);
  expect(microdollars).toBeLessThanOrEqual(20_000);
  expect(await spending()).toMatchObject([
    { plans: 1, cost: microdollars / 1e6, held: 0, cap: 10 },
  ]);
});

test('a refused reply is asked for again with the reason', async () => {
  model.script = ({ isCorrection }) => (isCorrection ? undefined : 'allergen-in-step');
  const user = await newSubscriber(stack);
  const plan = await makePlan(user.api, ONE_DAY);

  expect(plan.metadata.source).toBe('openai');
  expect(model.requests.at(-1).body.messages.at(-1).content).toMatch(/mention "peanut/);
  expect((await usageOf(user))[0].results).toEqual({ 'forbidden-food': 3, accepted: 3 });
});

test.each([
  ['five-kilos-of-salt', { 'implausible-amount': 6 }],
  ['truncated-json', { truncated: 6 }],
  ['refusal', { declined: 6 }],
  ['oversized', { 'bad-response': 6 }],
  ['rate-limit', { 'rate-limited': 6 }],
  ['server-error', { 'server-error': 6 }],
  ['redirect', { unreachable: 6 }],
  ['no-quota', { 'out-of-credit': 3 }],
  ['bad-key', { rejected: 3 }],
])(
  'after %s at every call, the plan comes from the library and says so',
  async (fault, results) => {
    model.script = () => fault;
    const user = await newSubscriber(stack);
    const plan = await makePlan(user.api, ONE_DAY);

    expect(plan.metadata).toMatchObject({ source: 'library', model: null, reason: 'api_error' });
    expect(mealsOf(plan).map(({ origin }) => origin)).toEqual(['library', 'library', 'library']);
    expect((await usageOf(user))[0].results).toEqual(results);
  },
);

test('sound recipes that would break the budget are not selected', async () => {
  model.script = () => 'lavish';
  const { api } = await newSubscriber(stack);
  const plan = await makePlan(api, { ...ONE_DAY, peopleCount: 1, budget: 10 });
  expect(plan.metadata).toMatchObject({ source: 'library', reason: 'not_selected' });
});

test('regenerating writes only the unlocked meals', async () => {
  const { api } = await newSubscriber(stack);
  const { id, days } = await makePlan(api, ONE_DAY);
  const edit = { type: 'lock', slotId: '0-lunch', locked: true };
  await bodyOf(api.post(`/api/meal-plans/${id}/edits`, { revision: 1, edit }));
  model.requests.length = 0;
  const plan = await bodyOf(api.post(`/api/meal-plans/${id}/regenerate`, { revision: 2 }));

  expect(plan.days[0].lunch.id).toBe(days[0].lunch.id);
  expect(plan.metadata.source).toBe('openai');
  expect(model.requests.filter(({ prompt }) => prompt.includes('Meal: lunch'))).toEqual([]);
});

test("past a user's quota the model is not called, and an outage uses none of it", async () => {
  const { api } = await newSubscriber(stack);
  const reasonOfNext = async () => (await makePlan(api, ONE_DAY)).metadata.reason;
  model.script = () => 'no-quota';
  expect(await reasonOfNext()).toBe('api_error');
  model.script = undefined;
  expect([await reasonOfNext(), await reasonOfNext()]).toEqual([null, null]);
  model.requests.length = 0;
  expect(await reasonOfNext()).toBe('limit_reached');
  expect(model.requests).toEqual([]);
});

test('usage is exported and erased with its user, and what was spent stays spent', async () => {
  const user = await newSubscriber(stack);
  await makePlan(user.api, ONE_DAY);
  const before = await spending();
  expect((await user.api.get('/api/account/export')).body.data.planner.model_usage).toHaveLength(1);

  await bodyOf(user.api.delete('/api/account', { password: user.password }));
  await eventually(async () => expect(await usageOf(user)).toEqual([]));
  expect(await spending()).toEqual(before);
});

test('a worker killed while the model writes leaves exactly one plan, and its progress can be picked up', async () => {
  model.script = () => 'stall';
  const user = await newSubscriber(stack);
  const headers = { 'idempotency-key': 'once' };
  const ask = () => user.api.post('/api/meal-plans/generate', ONE_DAY, { headers });
  const waiting = ask();
  await eventually(() => expect(model.requests).toHaveLength(3));
  const again = await user.api.post('/api/meal-plans/generate', ONE_DAY, {
    headers: { ...headers, prefer: 'respond-async' },
  });
  const events = readEvents(user.api, again.headers.get('location'));
  expect((await events.next()).value).toEqual({ state: 'queued' });
  expect((await events.next()).value).toEqual({ state: 'running', step: 'recipes' });

  await stack.kill('worker');
  model.script = undefined;
  await stack.restart('worker', { MODEL_CONCURRENCY: '1' });
  // A slow restart can outlast the caller's minute, and the same key then waits again.
  const plan = await bodyOf(
    waiting.then((reply) => (/taking longer/.test(reply.text) ? ask() : reply)),
  );

  expect(plan.metadata.source).toBe('openai');
  expect((await Array.fromAsync(events)).at(-1)).toEqual({ state: 'done', planId: plan.id });
  expect(await stack.sql('select id from planner.plans where user_id = $1', [user.id])).toEqual([
    { id: plan.id },
  ]);
  expect(await usageOf(user)).toHaveLength(1);
  expect(await heldDollars()).toBeGreaterThan(0);
});

test('plans made at once share the concurrency limit, and cannot pass the daily cap together', async () => {
  const users = await Promise.all(Array.from({ length: 4 }, () => newSubscriber(stack)));
  // The killed worker held the most that this request can cost. That much is left, today and tomorrow.
  const room = Math.round((await heldDollars()) * 1e6);
  await stack.sql('delete from planner.model_spending');
  await stack.sql(
    `insert into planner.model_spending (day, cap_microdollars, cost_microdollars)
     select (now() at time zone 'UTC')::date + ahead, 1e7, 1e7 - $1 from generate_series(0, 1) ahead`,
    [room],
  );
  model.peak = 0;
  const plans = await Promise.all(users.map(({ api }) => makePlan(api, ONE_DAY)));

  expect(new Set(plans.map(({ metadata }) => metadata.reason))).toEqual(
    new Set([null, 'limit_reached']),
  );
  for (const { plans: written, cost } of await spending()) {
    expect(written).toBeLessThanOrEqual(1);
    expect(cost).toBeLessThanOrEqual(10);
  }
  expect(model.peak).toBe(1);
});
