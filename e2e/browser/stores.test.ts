import { browserForFile, signInAdmin } from '@larder/tools/testing';
import { storeStackForTests } from '../support/store-stack.ts';
import { press, see, violationsInBothThemes } from './support/dashboard.ts';
import { boxOf, openNewList } from './support/grocery-list.ts';

const browser = browserForFile();
const parts = storeStackForTests();

beforeEach(() => parts.stack.sql('truncate store_locator.stores, store_locator.store_loads'));

const storesPanel = (page) => page.getByRole('tabpanel', { name: 'Find Stores' });
const hrefOf = (page, name) => page.getByRole('link', { name }).first().getAttribute('href');

async function search(page, zipCode) {
  await page.getByLabel('Zip code').fill(zipCode);
  await press(page, 'Search');
}

test('there are no stores until an admin downloads the list, and each failure has its words', async () => {
  const { stack, places } = parts;
  places.script = () => ({ status: 200 });
  const { page } = await openNewList(browser, stack, {
    request: { timeframe: 'daily' },
    width: 375,
    allowErrors: [/status of (40[04]|503)|ERR_FAILED/],
  });
  await page.getByRole('tab', { name: 'Find Stores' }).click();
  await see(page, 'Grocery stores near you');
  await search(page, '9003');
  await see(page, 'Please enter a valid 5-digit zip code');
  await search(page, '00000');
  await see(page, "We don't know the zip code 00000");
  await search(page, ' 90035-2206 ');
  await see(page, 'No store list is loaded yet');
  expect(await hrefOf(page, 'Search on a map')).toContain('90035');

  const user = { api: await signInAdmin(stack) };
  const admin = await browser.open(stack, { user, path: '/admin/tools' });
  await see(admin, 'No stores loaded');
  await press(admin, 'Download Store List');
  await see(admin, /^28 stores$/);
  await see(admin, '30 rows read, 28 stores kept.');
  await admin.getByRole('row', { name: 'missing or impossible coordinates 1' }).waitFor();

  await search(page, '90035');
  await page.getByRole('heading', { name: '12 stores near Los Angeles, CA' }).waitFor();
  expect(await storesPanel(page).getByRole('listitem').first().innerText()).toMatch(
    /^Test Grocer\s+\d+ Test St.*\s+\d+\.\d mi/,
  );
  expect(await hrefOf(page, 'Directions')).toContain('Test+Grocer');
  expect(await storesPanel(page).getByText('Shop on Instacart').count()).toBe(0);
  expect(await violationsInBothThemes(page)).toEqual([]);

  await search(page, '99501');
  await see(page, 'No stores found near this location. Please try another zip code.');
  await page.route('**/api/store-locator*', (route) => route.abort());
  await search(page, '90035');
  await see(page.getByRole('alert'), 'Error finding stores');
  expect(await storesPanel(page).innerText()).not.toContain('API key');

  const json = { code: 'unavailable', message: 'The API key was refused.' };
  await page.route('**/api/store-locator*', (route) => route.fulfill({ status: 503, json }));
  await search(page, '90035');
  await see(page, 'This search needs a configured Google Maps API key.');
});

test("an order holds the chosen trip's unticked items, and a failure offers the store's page and the list", async () => {
  const { stack, instacart } = parts;
  const { user, plan, page } = await openNewList(browser, stack, {
    request: { timeframe: 'custom-9', budget: 250 },
    allowErrors: [/status of (422|503)/],
  });
  const [ticked, ...wanted] = plan.groceryList.filter(
    ({ trip, packages }) => trip === 2 && packages > 0,
  );
  const dialog = page.getByRole('dialog', { name: 'Order groceries' });
  await page.getByRole('radio', { name: 'Trip 2' }).check();
  await boxOf(page, ticked).check();
  await press(page, 'Shop on Instacart');
  await see(dialog, `Your list of ${wanted.length} items is ready.`);
  const link = dialog.getByRole('link', { name: 'Shop ingredients' });
  expect(await link.getAttribute('href')).toMatch(/^https:\/\/instacart\.example\//);
  expect(await link.getAttribute('target')).toBe('_blank');
  expect(instacart.requests.at(-1).body.line_items.map(({ name }) => name)).toEqual(
    wanted.map(({ item }) => item),
  );
  expect(await violationsInBothThemes(page)).toEqual([]);
  await press(dialog, 'Close');

  await page.getByRole('tab', { name: 'Find Stores' }).click();
  await search(page, '90035');
  expect(await page.getByText('Google Maps').getAttribute('translate')).toBe('no');
  expect(await hrefOf(page, 'Test Data')).toBe('https://data.example');
  const sent = page.waitForRequest(`**/api/meal-plans/${plan.id}/instacart`);
  await press(storesPanel(page), 'Shop on Instacart');
  expect((await sent).postDataJSON()).toMatchObject({
    storeId: expect.any(String),
    storeName: 'Near Market',
  });
  expect(await link.getAttribute('href')).toContain('retailer_key=near');

  instacart.script = ({ body }) => (body ? { status: 400 } : undefined);
  await dialog.getByRole('radio', { name: 'Trip 1' }).check();
  expect(await dialog.getByRole('alert').innerText()).toMatch(
    /Grocery order failed\s+Unable to create your order with Instacart\./,
  );
  expect(await hrefOf(page, 'Open store page')).toContain('/store/near/');
  expect(await dialog.getByLabel('Your list').inputValue()).toContain(plan.groceryList[0].item);
  expect(await violationsInBothThemes(page)).toEqual([]);

  instacart.script = undefined;
  await press(dialog, 'Try Again');
  await link.waitFor();

  const ticks = plan.groceryList.map(({ id }) => ({ itemId: id, ticked: true }));
  await user.api.patch(`/api/meal-plans/${plan.id}/list`, { ticks });
  await dialog.getByRole('radio', { name: 'Trip 2' }).check();
  await see(dialog, 'Nothing to order');
});
