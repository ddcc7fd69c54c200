import { startPlacesStandIn } from '@larder/tools/stand-ins/stores/google-places.ts';
import { startInstacartStandIn } from '@larder/tools/stand-ins/stores/instacart.ts';
import { syntheticStoreRows } from '@larder/tools/stand-ins/stores/synthetic-stores.ts';
import { startUsdaStandIn } from '@larder/tools/stand-ins/stores/usda.ts';
import {
  accessibilityViolations,
  browserForFile,
  signInAdmin,
  startStack,
} from '@larder/tools/testing';
import { openNewPlan } from './support/dashboard.ts';
import { boxOf } from './support/grocery-list.ts';

const browser = browserForFile();
let stack, usda, places, instacart;

beforeAll(async () => {
  const rows = [...syntheticStoreRows(30, { south: 34, north: 34.1, west: -118.5, east: -118.3 })];
  rows[0].Store_Type = 'Convenience Store';
  rows[1].Latitude = null;
  usda = await startUsdaStandIn(rows, 20);
  places = await startPlacesStandIn('places-key', [
    {
      id: 'near',
      displayName: { text: 'Near Market' },
      formattedAddress: '1 Test St',
      location: { latitude: 34.06, longitude: -118.38 },
      attributions: [{ provider: 'Test Data', providerUri: 'https://data.example' }],
    },
  ]);
  instacart = await startInstacartStandIn('instacart-key', [
    { retailer_key: 'near', name: 'Near' },
  ]);
  stack = await startStack({
    env: {
      USDA_STORES_URL: usda.url,
      GOOGLE_PLACES_URL: places.url,
      GOOGLE_PLACES_API_KEY: 'places-key',
      INSTACART_URL: instacart.url,
      INSTACART_API_KEY: 'instacart-key',
    },
  });
});
afterEach(() => {
  places.script = instacart.script = undefined;
});
afterAll(async () => {
  await stack.stop();
  await Promise.all([usda, places, instacart].map((standIn) => standIn.stop()));
});

async function search(page, zipCode) {
  await page.getByRole('tab', { name: 'Find Stores' }).click();
  await page.getByLabel('Zip code').fill(zipCode);
  await page.getByRole('button', { name: 'Search', exact: true }).click();
}
const storesPanel = (page) => page.getByRole('tabpanel', { name: 'Find Stores' });
const hrefOf = (page, name) => page.getByRole('link', { name }).first().getAttribute('href');

test('there are no stores until an admin downloads the list, and each failure has its words', async () => {
  places.script = () => ({ status: 200 });
  const { page } = await openNewPlan(browser, stack, {
    request: { timeframe: 'daily' },
    width: 375,
    allowErrors: [/status of 40[04]|ERR_FAILED/],
  });
  await search(page, '9003');
  await page.getByText('Please enter a valid 5-digit zip code').waitFor();
  await search(page, '00000');
  await page.getByText("We don't know the zip code 00000").waitFor();
  await search(page, ' 90035-2206 ');
  await page.getByText('No store list is loaded yet').waitFor();
  expect(await hrefOf(page, 'Search on a map')).toContain('90035');

  const user = { api: await signInAdmin(stack) };
  const admin = await browser.open(stack, { user, path: '/admin/tools' });
  await admin.getByText('No stores loaded').waitFor();
  await admin.getByRole('button', { name: 'Download Store List' }).click();
  await admin.getByText('28 stores', { exact: true }).waitFor();
  await admin.getByText('30 rows read, 28 stores kept.').waitFor();
  await admin.getByRole('row', { name: 'missing or impossible coordinates 1' }).waitFor();

  await search(page, '90035');
  await page.getByRole('heading', { name: '12 stores near Los Angeles, CA' }).waitFor();
  expect(await hrefOf(page, 'Directions')).toContain('Test+Grocer');
  expect(await storesPanel(page).getByText('Shop on Instacart').count()).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);

  await search(page, '99501');
  await page
    .getByText('No stores found near this location. Please try another zip code.')
    .waitFor();
  await page.route('**/api/store-locator*', (route) => route.abort());
  await search(page, '90035');
  await page.getByText('Error finding stores').waitFor();
});

test("an order holds the chosen trip's unticked items, and a failure offers the store's page and the list", async () => {
  const { plan, page } = await openNewPlan(browser, stack, {
    request: { timeframe: 'custom-9', budget: 250 },
    allowErrors: [/status of 503/],
  });
  const [ticked, ...wanted] = plan.groceryList.filter(
    ({ trip, packages }) => trip === 2 && packages > 0,
  );
  await page.getByRole('radio', { name: 'Trip 2' }).check();
  await boxOf(page, ticked).check();
  await page.getByRole('button', { name: 'Shop on Instacart' }).click();
  expect(await hrefOf(page, 'Shop ingredients')).toMatch(/^https:\/\/instacart\.example\//);
  expect(instacart.requests.at(-1).body.line_items.map(({ name }) => name)).toEqual(
    wanted.map(({ item }) => item),
  );
  await page.keyboard.press('Escape');

  await search(page, '90035');
  expect(await page.getByText('Google Maps').getAttribute('translate')).toBe('no');
  expect(await hrefOf(page, 'Test Data')).toBe('https://data.example');
  await storesPanel(page).getByRole('button', { name: 'Shop on Instacart' }).click();
  expect(await hrefOf(page, 'Shop ingredients')).toContain('retailer_key=near');

  instacart.script = ({ body }) => (body ? { status: 400 } : undefined);
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Trip 1' }).check();
  expect(await dialog.getByRole('alert').innerText()).toMatch(
    /Grocery order failed\s+Unable to create your order with Instacart\./,
  );
  expect(await hrefOf(page, 'Open store page')).toContain('/store/near/');
  expect(await dialog.getByLabel('Your list').inputValue()).toContain(plan.groceryList[0].item);
  expect(await accessibilityViolations(page)).toEqual([]);

  instacart.script = undefined;
  await dialog.getByRole('button', { name: 'Try Again' }).click();
  await dialog.getByRole('link', { name: 'Shop ingredients' }).waitFor();
});
