import { randomUUID } from 'node:crypto';
import {
  ApiClient,
  eventually,
  makePlan,
  newSubscriber,
  readEvents,
  sharedStack,
} from '@larder/tools/testing';

let stack, api, plan, path;

beforeAll(async () => {
  stack = await sharedStack();
});
beforeEach(async () => {
  ({ api } = await newSubscriber(stack));
  plan = await makePlan(api, { timeframe: 'daily' });
  path = `/api/meal-plans/${plan.id}`;
});

const ownItem = (extra = {}) => ({ id: `own:${randomUUID()}`, trip: 1, text: 'Soap', ...extra });
const share = async () =>
  `/api/shared-lists/${(await api.post(`${path}/share`)).body.url.split('/').at(-1)}`;

test("one device's ticks keep their order, however long each request took", async () => {
  const [phone, tablet] = [randomUUID(), randomUUID()];
  const isTickedAfter = async (deviceId, sequence, ticked, ageMs) => {
    const tick = { itemId: plan.groceryList[0].id, ticked, ageMs, origin: { deviceId, sequence } };
    return (await api.patch(`${path}/list`, { ticks: [tick] })).body.tickedIds.length === 1;
  };
  expect(await isTickedAfter(phone, 1, true, 0)).toBe(true);
  expect(await isTickedAfter(phone, 2, false, 60_000)).toBe(false);
  expect(await isTickedAfter(phone, 1, true, 0)).toBe(false);
  expect(await isTickedAfter(tablet, 9, true, 3_600_000)).toBe(false);
  expect(await isTickedAfter(tablet, 10, true, 0)).toBe(true);
});

test('own items past the limit or on no trip are refused, and the list stays as it was', async () => {
  const addItems = Array.from({ length: 200 }, () => ownItem());
  const refusalOf = async (item) => (await api.patch(`${path}/list`, { addItems: [item] })).body;
  expect((await refusalOf(ownItem({ trip: 2 }))).message).toMatch(/no such shopping trip/);
  const full = (await api.patch(`${path}/list`, { addItems })).body;
  expect((await refusalOf(ownItem())).message).toMatch(/at most 200 items/);
  expect((await api.get(`${path}/list`)).body).toEqual(full);
});

test("someone else's list, link and pantry are out of reach", async () => {
  const shared = await share();
  await api.put('/api/pantry/egg', { grams: 100 });
  const other = (await newSubscriber(stack)).api;
  for (const [method, end, body] of [
    ['GET', 'list'],
    ['PATCH', 'list', { ticks: [{ itemId: plan.groceryList[0].id, ticked: true }] }],
    ['GET', 'list/events'],
    ['GET', 'share'],
    ['POST', 'share'],
    ['DELETE', 'share'],
  ]) {
    expect((await other.request(method, `${path}/${end}`, body)).status).toBe(404);
  }
  expect((await other.delete('/api/pantry/egg')).body).toEqual({ items: [], prices: [] });
  expect((await api.get('/api/pantry')).body.items).toHaveLength(1);
  expect((await other.get(shared)).body.tickedIds).toEqual([]);
});

test('a link stays the same until it is revoked, and ends with its plan', async () => {
  const guest = new ApiClient(stack.url);
  const first = await share();
  expect(await share()).toBe(first);
  await api.delete(`${path}/share`);
  expect((await api.get(`${path}/share`)).body.url).toBeNull();

  const second = await share();
  expect([(await guest.get(first)).status, (await guest.get(second)).status]).toEqual([404, 200]);
  await api.delete(path);
  expect((await guest.get(second)).status).toBe(404);
  expect((await guest.get(`${second}/events`)).status).toBe(404);
});

test("turning off all links ends open pages and a deleted plan's link, and nobody else's", async () => {
  const guest = new ApiClient(stack.url);
  const open = await share();
  const events = readEvents(guest, `${open}/events`);
  await events.next();
  const stranger = await newSubscriber(stack);
  expect((await stranger.api.delete('/api/account/share-links')).body).toEqual({ revoked: 0 });

  path = `/api/meal-plans/${(await makePlan(api, { timeframe: 'daily' })).id}`;
  const deleted = await share();
  await api.delete(path);
  expect((await api.delete('/api/account/share-links')).body).toEqual({ revoked: 2 });
  expect(await Array.fromAsync(events)).toEqual([null]);
  expect((await api.post(`${path}/restore`)).status).toBe(200);
  for (const link of [open, deleted]) expect((await guest.get(link)).status).toBe(404);
});

test('a user and a share link may each hold 40 streams, and one that closes makes room', async () => {
  const guest = new ApiClient(stack.url);
  const held = [];
  try {
    for (const [client, events] of [
      [guest, `${await share()}/events`],
      [api, `${path}/list/events`],
    ]) {
      const streams = await Promise.all(Array.from({ length: 40 }, () => client.fetch(events)));
      held.push(...streams);
      expect(streams.map(({ status }) => status)).toEqual(Array(40).fill(200));
      const { status, headers, body } = await client.get(events);
      expect([status, body.code, headers.get('retry-after')]).toEqual([429, 'too_many', '5']);

      await streams[0].body.cancel();
      await eventually(async () => {
        held.push(await client.fetch(events));
        expect(held.at(-1).status).toBe(200);
      });
    }
  } finally {
    await Promise.all(held.map(({ body }) => body.cancel()));
  }
});

test('the pantry weighs pieces, packages and pounds, and refuses what it cannot weigh', async () => {
  const foods = (await api.get('/api/ingredients')).body;
  const egg = foods.find(({ id }) => id === 'egg');
  const [carton] = egg.packages;
  const stock = async (id, body) => (await api.put(`/api/pantry/${id}`, body)).body;
  const stocked = async (id, body) =>
    (await stock(id, body)).items.find(({ ingredientId }) => ingredientId === id);

  expect(await stocked('egg', { amount: 3, unit: 'piece' })).toMatchObject({
    grams: 3 * egg.piece.grams,
    amount: `3 ${egg.piece.many}`,
  });
  expect((await stocked('egg', { amount: 0.5, unit: carton.label })).grams).toBe(carton.grams / 2);
  expect(await stocked('white-rice', { amount: 1.5, unit: 'lb' })).toMatchObject({
    grams: expect.closeTo(680.4, 1),
    amount: '1½ lb',
  });

  const before = (await api.get('/api/pantry')).body;
  for (const [body, cause] of [
    [{ amount: 1, unit: 'piece' }, /can't measure/],
    [{ amount: 1, unit: 'glug' }, /can't measure/],
    [{ amount: 500, unit: 'lb' }, /at most 100 kg/],
    [{ amount: 0, unit: 'lb' }, /more than nothing/],
    [{ amount: 1 }, /with its unit/],
  ]) {
    expect((await stock('white-rice', body)).message).toMatch(cause);
  }
  expect((await api.put('/api/pantry/moon-dust', { grams: 1 })).status).toBe(404);
  expect((await api.get('/api/pantry')).body).toEqual(before);
});

test('a corrected price changes the list, and resetting it brings the estimate back', async () => {
  const item = plan.groceryList.find(({ staple }) => !staple);
  const lineNow = async () =>
    (await api.post(`${path}/reprice`, {})).body.groceryList.find(({ id }) => id === item.id);

  await api.put(`/api/prices/${item.ingredientId}`, { packageLabel: item.packageLabel, price: 0 });
  expect(await lineNow()).toMatchObject({ estimatedCost: 0, priceSource: 'Your own price' });
  expect((await api.delete(`/api/prices/${item.ingredientId}`)).body.prices).toEqual([]);
  expect(await lineNow()).toEqual(item);
});
