import {
  accessibilityViolations,
  browserForFile,
  eventually,
  sharedStack,
} from '@larder/tools/testing';
import { openNewPlan, press, setTheme } from './support/dashboard.ts';
import { boxOf, itemRow, listPanel, tickedOnServer } from './support/grocery-list.ts';

const browser = browserForFile();
let stack;

beforeAll(async () => {
  stack = await sharedStack();
});

const dollars = (amount) => `$${amount.toFixed(2)}`;
const sumOf = (items) => items.reduce((sum, { estimatedCost }) => sum + estimatedCost, 0);
const overflowOf = (page) =>
  page.evaluate(() => globalThis.document.documentElement.scrollWidth - globalThis.innerWidth);

test('the list adds up, trip by trip, and follows ticks, own items, prices and the pantry', async () => {
  const { user, plan, page } = await openNewPlan(browser, stack, {
    request: { timeframe: 'custom-9', budget: 250, seed: 1 },
    width: 320,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const list = listPanel(page);
  const onTrip = (number) => plan.groceryList.filter(({ trip }) => trip === number);
  const [first, second] = onTrip(1);
  const expectLeft = (amount) => list.getByText(`${dollars(amount)} left to spend`).waitFor();

  await expectLeft(sumOf(onTrip(1)));
  expect(await itemRow(page, first).innerText()).toContain(first.quantity);
  expect(await itemRow(page, first).innerText()).toContain(`need ${first.needed}`);
  expect(await list.getByRole('group', { name: 'Pantry check' }).innerText()).toContain(
    `Buying them all new would add ${dollars(plan.metadata.staplesExtraCost)}`,
  );
  expect(await list.getByText(/freeze what you need/i).allInnerTexts()).toEqual(
    onTrip(1)
      .filter(({ freeze }) => freeze)
      .map(({ freezeNote }) => expect.stringContaining(freezeNote)),
  );

  const awkward = '<b>Phở</b> & jalapeño';
  await boxOf(page, first).check();
  await list.getByLabel('Item to add').fill(`  ${awkward} `);
  await list.getByLabel('Its price').fill('$2,50');
  await press(list, 'Add item');
  await list.getByRole('checkbox', { name: awkward }).waitFor();
  await expectLeft(sumOf(onTrip(1)) - first.estimatedCost + 2.5);

  await press(list, 'Copy as text');
  await page.getByText('List copied', { exact: true }).waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toContain(`- ${awkward}`);
  expect(copied).toContain(`- ${second.item}: ${second.quantity}`);
  expect(copied).not.toContain(`- ${first.item}:`);

  await list.getByRole('radio', { name: 'Trip 2' }).check();
  await expectLeft(sumOf(onTrip(2)));
  await list.getByRole('radio', { name: 'Trip 1' }).check();

  const row = itemRow(page, second);
  await press(row, `Details of ${second.item}`);
  const meal = plan.days
    .flatMap(({ breakfast, lunch, dinner }) => [breakfast, lunch, dinner])
    .find(({ slotId }) => slotId === second.usedIn[0]);
  expect(await row.innerText()).toContain(meal.name);
  expect(await row.innerText()).toContain(second.priceSource);
  expect(await overflowOf(page)).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);

  await press(row, 'Correct price');
  await row.getByLabel('Your price').fill('cheap');
  await press(row, 'Save price');
  await row.getByText('Enter a price such as 3.49').waitFor();
  await row.getByLabel('Your price').fill('10¢');
  await press(row, 'Save price');
  await row.getByText('Your own price').waitFor();
  await row.getByText('$0.10').first().waitFor();

  await press(row, 'I have this');
  await list
    .getByRole('group', { name: 'Already at home' })
    .getByText(second.item, { exact: true })
    .waitFor();
  expect(await row.innerText()).toContain('You have this');
  const repriced = (await user.api.get(`/api/meal-plans/${plan.id}`)).body;
  expect(repriced.totalCost).toBeLessThan(plan.totalCost);
  await list.getByText(dollars(repriced.totalCost)).waitFor();
  expect(await boxOf(page, first).isChecked()).toBe(true);

  await press(row, `Details of ${second.item}`);
  await press(row, 'I need to buy this');
  await boxOf(page, second).waitFor();
});

test('someone with the link ticks live with no account, until the link is turned off', async () => {
  const { user, plan, page } = await openNewPlan(browser, stack, {
    request: { timeframe: 'daily' },
  });
  const [first, second] = plan.groceryList;
  await press(page, 'Share list');
  await press(page, 'Create link');
  const path = await page.getByLabel('Link to this list').inputValue();
  const guest = await browser.open(stack, {
    path,
    width: 375,
    allowErrors: [/status of 404|ERR_FAILED/],
  });

  await boxOf(guest, first).check();
  await page.keyboard.press('Escape');
  await eventually(async () => expect(await boxOf(page, first).isChecked()).toBe(true));
  await boxOf(page, second).check();
  await eventually(async () => expect(await boxOf(guest, second).isChecked()).toBe(true));
  expect(await guest.getByLabel('Item to add').count()).toBe(0);
  await setTheme(guest, 'dark');
  expect(await accessibilityViolations(guest)).toEqual([]);

  await press(page, 'Share list');
  await press(page, 'Turn off link');
  const gone = guest.getByRole('heading', { name: 'This link no longer works' });
  await gone.waitFor();
  expect(await guest.getByRole('checkbox').count()).toBe(0);

  await guest.reload();
  await gone.waitFor();

  // Nor does the device's own copy bring it back when the server is out of reach.
  await guest.route('**/api/shared-lists/**', (route) => route.abort());
  await guest.reload();
  await guest.getByRole('heading', { name: 'Unable to load this list' }).waitFor();
  expect(await tickedOnServer(user, plan)).toEqual([first.id, second.id].sort());
});

test('the pantry takes amounts as people type them, and updates the latest list', async () => {
  const { user, plan, page } = await openNewPlan(browser, stack, {
    request: { timeframe: 'daily' },
    width: 375,
  });
  const food = plan.groceryList.find(({ staple }) => !staple);
  await page.getByRole('tab', { name: 'Pantry' }).click();
  await page.getByLabel('Add a food').fill(food.item.toUpperCase());
  await press(page, food.item);
  await page.getByLabel('Amount', { exact: true }).fill('20 1/2');
  await page.getByLabel('Unit').selectOption('pounds');
  await press(page, 'Save to pantry');
  await page.getByRole('list', { name: 'Foods at home' }).getByText('20½ lb').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);

  await press(page, 'Update its grocery list');
  await page.getByText('Grocery list updated', { exact: true }).waitFor();
  const { items } = (await user.api.get(`/api/meal-plans/${plan.id}/list`)).body;
  expect(items.find(({ id }) => id === food.id).coveredBy).toBe('pantry');

  await press(page, `Remove ${food.item}`);
  await page.getByText('Nothing here yet').waitFor();
});
