import { randomUUID } from 'node:crypto';
import { ApiClient, newSubscriber, readEvents, sharedStack } from '@larder/tools/testing';

let stack, api, plan, path;

beforeAll(async () => {
  stack = await sharedStack();
  ({ api } = await newSubscriber(stack));
});
beforeEach(async () => {
  plan = (
    await api.post('/api/meal-plans/generate', {
      timeframe: 'daily',
      startDate: '2027-01-04',
      seed: 1,
    })
  ).body;
  path = `/api/meal-plans/${plan.id}`;
});

const tick = (index, ticked = true, ageMs = 0) => ({
  itemId: plan.groceryList[index].id,
  ticked,
  ageMs,
});
const ownItem = (text) => ({ id: `own:${randomUUID()}`, trip: 1, text, cost: 2.5 });
const change = async (changes) => (await api.patch(`${path}/list`, changes)).body;

test('saving names the stored plan, and ignores the numbers that the client sends', async () => {
  const saved = await api.post('/api/meal-plans', {
    ...plan,
    name: 'Our Monday',
    totalCost: 1,
    details: plan,
  });
  expect(saved.body.id).toBe(plan.id);
  expect((await api.get(path)).body).toMatchObject({
    name: 'Our Monday',
    totalCost: plan.totalCost,
  });
});

test('a deleted plan comes back with its ticks', async () => {
  await change({ ticks: [tick(0)] });
  await api.delete(path);
  expect((await api.get(path)).status).toBe(404);
  expect((await api.get('/api/meal-plans')).body.plans.map(({ id }) => id)).not.toContain(plan.id);

  await api.post(`${path}/restore`);
  expect((await api.get(`${path}/list`)).body.tickedIds).toEqual([tick(0).itemId]);
});

test('ticks sent at once all stay, and for one item the latest wins in any order of arrival', async () => {
  await Promise.all([0, 1, 2, 3, 4].map((index) => change({ ticks: [tick(index)] })));
  const { tickedIds } = await change({
    ticks: [tick(0, false, 3_600_000), tick(1, false), { itemId: '1:no-such-food', ticked: true }],
  });
  expect(tickedIds.toSorted()).toEqual([0, 2, 3, 4].map((index) => tick(index).itemId).sort());
});

test('an own item is added once, and a repeated request does not undo its removal', async () => {
  const item = ownItem('Dish soap');
  await change({ addItems: [item] });
  expect((await change({ addItems: [item] })).ownItems).toEqual([item]);
  await change({ removeItemIds: [item.id] });
  expect((await change({ addItems: [item] })).ownItems).toEqual([]);
});

test('a share link shows and ticks the list alone, live, until it is revoked', async () => {
  const shared = `/api/shared-lists/${(await api.post(`${path}/share`)).body.url.split('/').at(-1)}`;
  const partner = new ApiClient(stack.url);
  const events = readEvents(partner, `${shared}/events`);
  expect(Object.keys((await events.next()).value).sort()).toEqual([
    'items',
    'ownItems',
    'planRevision',
    'tickedIds',
    'tripDates',
    'version',
  ]);

  await partner.patch(shared, { ticks: [tick(0)], addItems: [ownItem('Not theirs to add')] });
  const { value: ticked } = await events.next();
  expect(ticked).toMatchObject({ tickedIds: [tick(0).itemId], ownItems: [] });
  expect(ticked).not.toHaveProperty('items');
  for (const [revision, hasItems] of [
    [ticked.planRevision, false],
    [ticked.planRevision - 1, true],
  ]) {
    const resumed = readEvents(partner, `${shared}/events?planRevision=${revision}`);
    expect('items' in (await resumed.next()).value).toBe(hasItems);
    await resumed.return();
  }

  await api.delete(`${path}/share`);
  expect((await partner.get(shared)).status).toBe(404);
  expect((await partner.patch(shared, { ticks: [tick(1)] })).status).toBe(404);
  expect(await Array.fromAsync(events)).toEqual([null]);
});

test('downloads are dated, hold the whole plan, and keep text as text', async () => {
  const awkward = 'Phở, jalapeño; ⅓ cup at 350°F';
  await change({ addItems: [ownItem(awkward), ownItem('=1+1'), ownItem('x\r\nBEGIN:VEVENT')] });
  await api.post('/api/meal-plans', { id: plan.id, name: 'Ours\r\nBEGIN:VEVENT' });
  const [text, calendar, table] = await Promise.all(
    ['txt', 'ics', 'csv'].map((kind) => api.get(`${path}/export.${kind}`)),
  );

  expect(text.headers.get('content-disposition')).toMatch(
    /^attachment; filename="?meal-plan-2027-01-04.txt/,
  );
  expect(text.headers.get('content-type')).toBe('text/plain; charset=utf-8');
  for (const part of [
    awkward,
    'Monday, January 4, 2027',
    ...plan.days[0].dinner.instructions,
    ...plan.groceryList.map(({ item }) => item),
  ]) {
    expect(text.text).toContain(part);
  }

  const unfolded = calendar.text.replaceAll('\r\n ', '');
  expect(unfolded.match(/^BEGIN:VEVENT/gm)).toHaveLength(4);
  expect(unfolded).toContain('DTSTART:20270104T183000\r\n');
  expect(unfolded).toContain(String.raw`Phở\, jalapeño\; ⅓ cup at 350°F`);

  expect(table.text).toContain(`"${awkward}"`);
  expect(table.text).toContain(`,'=1+1,`);
});

test('the pantry and corrected prices count in the next plan', async () => {
  const household = (await newSubscriber(stack)).api;
  const foods = (await household.get('/api/ingredients')).body;
  const eggs = foods.find(({ id }) => id === 'egg');
  await household.put('/api/pantry/white-rice', { grams: 20_000 });
  await household.put('/api/prices/egg', { packageLabel: eggs.packages[0].label, price: 0.5 });

  const { groceryList } = (
    await household.post('/api/meal-plans/generate', { budget: 100, seed: 1 })
  ).body;
  const lineOf = (id) => groceryList.find(({ ingredientId }) => ingredientId === id);
  expect(lineOf('white-rice')).toMatchObject({
    coveredBy: 'pantry',
    packages: 0,
    estimatedCost: 0,
  });
  expect(lineOf('egg').packagePrice).toBeLessThan(1);
  expect((await household.put('/api/prices/egg', { packageLabel: 'crate', price: 1 })).status).toBe(
    400,
  );
});
