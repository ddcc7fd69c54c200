import { eventually, newSubscriber, startStack } from '@larder/tools/testing';

const stack = await startStack({ env: { PLANS_PER_HOUR: '3' } });
afterAll(() => stack.stop());

async function newPlan() {
  const { api, id: userId } = await newSubscriber(stack);
  const { body: plan } = await api.post('/api/meal-plans/generate', {
    timeframe: 'daily',
    seed: 1,
  });
  const path = `/api/meal-plans/${plan.id}`;
  const act = async (action, body = {}) => {
    const { revision } = (await api.get(path)).body;
    return api.post(`${path}/${action}`, { revision, confirm: true, ...body });
  };
  return { api, userId, path, act };
}

const lock = (locked) => ({ edit: { type: 'lock', slotId: '0-lunch', locked } });

async function statusesOf(times, call) {
  const statuses = [];
  for (let nth = 0; nth < times; nth++) statuses.push((await call(nth)).status);
  return statuses;
}

test('regenerating and reusing count against the plans of an hour', async () => {
  for (const action of ['regenerate', 'reuse']) {
    const { act } = await newPlan();
    expect(await statusesOf(3, () => act(action, { startDate: '2027-02-01' }))).toEqual([
      200, 200, 429,
    ]);
  }
});

test('the last 30 edits can be undone', async () => {
  const { act } = await newPlan();
  await statusesOf(32, (nth) => act('edits', lock(nth % 2 === 0)));
  expect(await statusesOf(31, () => act('undo'))).toEqual([...Array(30).fill(200), 422]);
});

test('an edit made while a regeneration waits is kept, and the regeneration is told', async () => {
  const { api, userId, path, act } = await newPlan();
  await stack.kill('worker');
  const regenerating = act('regenerate');
  await eventually(async () => {
    const waiting = 'select from planner.generations where user_id = $1 and outcome is null';
    expect(await stack.sql(waiting, [userId])).toHaveLength(1);
  });
  const { body: edited } = await act('edits', lock(true));
  await stack.restart('worker');

  expect(await regenerating).toMatchObject({ status: 409, body: { code: 'stale_revision' } });
  expect((await api.get(path)).body).toEqual(edited);
});

test('with the catalog down, editing goes on from the library and says so', async () => {
  const { api, path, act } = await newPlan();
  await stack.kill('catalog');
  const swap = (recipeId) => act('edits', { edit: { type: 'swap', slotId: '0-dinner', recipeId } });
  const libraryAlone = expect.stringContaining('recipe library alone');

  expect((await act('regenerate')).body.metadata.notes).toContainEqual(libraryAlone);
  const { alternatives, notes } = (await api.get(`${path}/alternatives?slotId=0-dinner`)).body;
  expect(notes).toEqual([libraryAlone]);
  expect((await swap(alternatives[0].meal.id)).body.metadata.notes).toContainEqual(libraryAlone);
  expect((await swap('own-1')).status).toBe(503);
});
