import {
  eventually,
  makePlan,
  newSubscriber,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import { storeStackForTests } from '../support/store-stack.ts';

const search = (api, zipCode) =>
  api.get(`/api/store-locator?zipCode=${encodeURIComponent(zipCode)}`);
const generate = (api, request) => makePlan(api, { seed: 1, ...request });

describe('with no keys', () => {
  let api;
  beforeAll(async () => {
    ({ api } = await newSubscriber(await sharedStack()));
  });

  test.each([
    ['00501', 'Holtsville, NY'],
    ['00901', 'San Juan, PR'],
    ['99501', 'Anchorage, AK'],
    [' 90035-2206 ', 'Los Angeles, CA'],
  ])('understands "%s", and invents no store', async (zipCode, place) => {
    const { body } = await search(api, zipCode);
    expect(body).toMatchObject({ place, source: 'none', stores: [] });
    expect(body.mapsSearchUrl).toContain(zipCode.trim().slice(0, 5));
  });

  test.each(['', '9003', '900355', 'abcde', '90035-22'])('refuses "%s"', async (zipCode) => {
    expect(await search(api, zipCode)).toMatchObject({
      status: 400,
      body: { message: 'Please enter a valid 5-digit zip code' },
    });
  });

  test.each(['00000', '34001'])('says that it does not know %s', async (zipCode) => {
    expect(await search(api, zipCode)).toMatchObject({
      status: 404,
      body: { code: 'unknown_zip_code' },
    });
  });

  test('offers the list as text in place of an order', async () => {
    const plan = await generate(api, { timeframe: 'daily' });
    const { status, body } = await api.post(`/api/meal-plans/${plan.id}/instacart`);
    expect([status, body.code]).toEqual([503, 'delivery_not_configured']);
    expect(body.listText.split('\n')).toHaveLength(plan.groceryList.length);
  });
});

describe('with the outside services', () => {
  const parts = storeStackForTests();
  let stack, usda, places, instacart, api;

  beforeAll(async () => {
    ({ stack, usda, places, instacart } = parts);
    ({ api } = await newSubscriber(stack));

    const admin = await signInAdmin(stack);
    await admin.post('/api/admin/store-list');
    await eventually(async () => {
      expect((await admin.get('/api/admin/store-list')).body).toMatchObject({
        storeCount: 28,
        lastLoad: { state: 'done' },
      });
    });
  });

  test("shows Google's open stores, nearest first, with credits and the delivery flag", async () => {
    const { body } = await search(api, '90035');
    expect(body).toMatchObject({
      source: 'google',
      stores: [
        { name: 'Near Market', supportsDelivery: true },
        { name: 'Far Foods', supportsDelivery: false },
      ],
      attributions: [{ provider: 'Test Data', url: 'https://data.example' }],
    });
  });

  test.each([
    ['nothing', () => ({ status: 200 })],
    ['an error', () => ({ status: 403 })],
    ['a redirect', () => ({ status: 307, headers: { location: `${usda.url}/elsewhere` } })],
  ])('falls back to the table when Google answers with %s', async (_what, script) => {
    places.script = script;
    const { body } = await search(api, '90035');
    expect([body.source, body.stores.length]).toEqual(['usda', 12]);
    expect(usda.requests.map(({ path }) => path)).not.toContain('/elsewhere');
  });

  test("sends a trip's unticked items, and reuses the link until the list changes", async () => {
    const plan = await generate(api, { timeframe: 'custom-10', budget: 300 });
    const order = async (body) =>
      (await api.post(`/api/meal-plans/${plan.id}/instacart`, body)).body;
    const lastSent = () =>
      instacart.requests.findLast(({ body }) => body).body.line_items.map(({ name }) => name);
    const toBuy = plan.groceryList.filter((item) => item.trip === 2 && item.packages > 0);

    const first = await order({ trip: 2 });
    expect(lastSent()).toEqual(toBuy.map(({ item }) => item));
    expect(await order({ trip: 2 })).toEqual(first);
    expect((await order({ trip: 2, storeName: 'Near Market', zipCode: '90035' })).url).toBe(
      `${first.url}&retailer_key=near`,
    );

    await api.patch(`/api/meal-plans/${plan.id}/list`, {
      ticks: [{ itemId: toBuy[0].id, ticked: true }],
    });
    expect((await order({ trip: 2 })).url).not.toBe(first.url);
    expect(lastSent()).toEqual(toBuy.slice(1).map(({ item }) => item));
  });

  test("offers the store's page when Instacart fails", async () => {
    const plan = await generate(api, { timeframe: 'daily' });
    instacart.script = ({ body }) => (body ? { status: 500 } : undefined);
    expect(
      await api.post(`/api/meal-plans/${plan.id}/instacart`, {
        storeName: 'Near Market',
        zipCode: '90035',
      }),
    ).toMatchObject({
      status: 503,
      body: {
        code: 'delivery_failed',
        storePageUrl: 'https://www.instacart.com/store/near/storefront',
      },
    });
  });

  test("refuses another user's plan", async () => {
    const plan = await generate(api, { timeframe: 'daily' });
    const other = await newSubscriber(stack);
    expect((await other.api.post(`/api/meal-plans/${plan.id}/instacart`)).status).toBe(404);
  });
});
