import {
  browserForFile,
  eventually,
  makePlan,
  newSubscriber,
  sharedStack,
} from '@larder/tools/testing';
import {
  keepToasts,
  press,
  scrollsSideways,
  scrollToList,
  see,
  violationsInBothThemes,
} from './support/dashboard.ts';
import {
  boxOf,
  FIXED_PLAN,
  itemRow,
  listPanel,
  openNewList,
  tickedBoxes,
  tickedOnServer,
} from './support/grocery-list.ts';
import { holdCalls } from './support/held-calls.ts';

const stack = await sharedStack();
const browser = browserForFile();

const dollars = (amount) => `$${amount.toFixed(2)}`;
const sumOf = (items) => items.reduce((sum, { estimatedCost }) => sum + estimatedCost, 0);
/** Food that keeps, so the pantry can cover it whichever day needs it. */
const isDryGood = ({ section, staple }) => !staple && section === 'Grains & Pasta';

test('the list adds up, trip by trip, and follows ticks, own items, prices and the pantry', async () => {
  const { user, plan, page } = await openNewList(browser, stack, {
    request: { timeframe: 'custom-9', budget: 250 },
    width: 320,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  const list = listPanel(page);
  const onTrip = (number) => plan.groceryList.filter(({ trip }) => trip === number);
  const [first] = onTrip(1);
  const second = onTrip(1).find(isDryGood);
  const expectLeft = (amount) => list.getByText(`${dollars(amount)} left to spend`).waitFor();

  await expectLeft(sumOf(onTrip(1)));
  expect(await itemRow(page, first).innerText()).toContain(first.quantity);
  const staple = onTrip(1).find((item) => item.staple);
  expect(await itemRow(page, staple).innerText()).toContain(`need ${staple.needed}`);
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
  await press(list, 'Hide ticked');
  await boxOf(page, first).waitFor({ state: 'detached' });
  await press(list, 'Show ticked');
  await press(list, 'Add item');
  await see(list, 'Name the item');
  await list.getByLabel('Item to add').fill(`  ${awkward} `);
  await list.getByLabel('Its price').fill('1001');
  await press(list, 'Add item');
  await see(list, 'An item may cost at most $1,000');
  await list.getByLabel('Its price').fill('$2,50');
  await press(list, 'Add item');
  await list.getByRole('checkbox', { name: awkward }).waitFor();
  await expectLeft(sumOf(onTrip(1)) - first.estimatedCost + 2.5);

  await keepToasts(page);
  await press(list, `Remove ${awkward}`);
  await press(page.getByRole('region', { name: /Notifications/ }), 'Undo');
  await list.getByRole('checkbox', { name: awkward }).waitFor();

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
  expect(await scrollsSideways(page)).toBe(false);
  expect(await violationsInBothThemes(page)).toEqual([]);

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
  await see(list, `Meals on all trips${dollars(repriced.totalCost)}`);
  expect(await boxOf(page, first).isChecked()).toBe(true);

  await press(row, `Details of ${second.item}`);
  await press(row, 'I need to buy this');
  await boxOf(page, second).waitFor();
});

test('the dialog has a checkbox for each item and the total, and says when all is done', async () => {
  const { user, plan, page } = await openNewList(browser, stack, {
    request: { timeframe: 'daily', meals: { breakfast: true } },
    allowErrors: [/status of 404/],
  });
  const dialog = page.getByRole('dialog', { name: 'Grocery List' });
  await press(page, 'View list');
  await see(dialog, `Total${dollars(plan.totalCost)}`);
  await see(dialog, /Prices are national estimates.*Always read labels for allergens/);
  const boxes = await dialog.getByRole('checkbox').all();
  expect(boxes).toHaveLength(plan.groceryList.length);
  for (const box of boxes) await box.check();
  await see(dialog, 'All done');
  expect(await violationsInBothThemes(page)).toEqual([]);

  await press(dialog, 'Close');
  await eventually(async () => expect(await tickedBoxes(page).count()).toBe(boxes.length));
  await user.api.delete(`/api/meal-plans/${plan.id}`);
  await see(page, 'This plan was deleted');
});

test('the list and the pantry show that they are loading, say when they cannot, and try again', async () => {
  const user = await newSubscriber(stack);
  await makePlan(user.api, { ...FIXED_PLAN, timeframe: 'daily' });
  const allowErrors = [/status of 503/];
  const page = await browser.open(stack, { user, path: '/robots.txt', allowErrors });
  const list = await holdCalls(page, '**/api/meal-plans/*/list');
  const pantry = await holdCalls(page, '**/api/pantry');

  async function recover({ fail, mend }, what, result) {
    await page.getByRole('status', { name: `Loading your ${what}` }).waitFor();
    fail();
    await see(page, `Unable to load your ${what}`);
    mend();
    await press(page, 'Try Again');
    await see(page, result);
  }
  await page.goto('/dashboard');
  await scrollToList(page);
  await recover(list, 'grocery list', 'left to spend');
  await page.getByRole('tab', { name: 'Pantry' }).click();
  await recover(pantry, 'pantry', 'Nothing here yet');
});

test('someone with the link ticks live with no account, until the link is turned off', async () => {
  const { user, plan, page } = await openNewList(browser, stack, {
    request: { timeframe: 'daily' },
  });
  const [first, second] = plan.groceryList;
  await press(page, 'Share list');
  await press(page, 'Create link');
  const path = await page.getByLabel('Link to this list').inputValue();
  expect(await violationsInBothThemes(page)).toEqual([]);
  const guest = await browser.open(stack, {
    path,
    width: 375,
    allowErrors: [/status of 404|ERR_FAILED/],
  });

  await boxOf(guest, first).check();
  await press(page.getByRole('dialog'), 'Close');
  await eventually(async () => expect(await boxOf(page, first).isChecked()).toBe(true));
  await boxOf(page, second).check();
  await eventually(async () => expect(await boxOf(guest, second).isChecked()).toBe(true));
  await see(guest, /^2 of \d+ ticked$/);
  expect(await guest.getByLabel('Item to add').count()).toBe(0);
  expect(await violationsInBothThemes(guest)).toEqual([]);

  await press(page, 'Share list');
  await press(page, 'Turn off link');
  await see(page, 'The link no longer works.');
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

test('the pantry takes amounts as people type them, keeps prices, and updates the latest list', async () => {
  const user = await newSubscriber(stack);
  const plan = await makePlan(user.api, { ...FIXED_PLAN, timeframe: 'custom-2' });
  const { id, item, ingredientId, packageLabel } = plan.groceryList.find(isDryGood);
  await user.api.put(`/api/prices/${ingredientId}`, { packageLabel, price: 0.5 });
  const page = await browser.open(stack, { user, path: '/dashboard?view=pantry', width: 375 });
  const atHome = page.getByRole('list', { name: 'Foods at home' });

  await page.getByLabel('Add a food').fill('moon rock');
  await see(page, 'No food by that name.');
  await page.getByLabel('Add a food').fill(item.toUpperCase());
  await press(page, item);
  await page.getByLabel('Amount', { exact: true }).fill('some');
  await press(page, 'Save to pantry');
  await see(page, 'Enter a number, such as 2 or 1½');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await page.getByLabel('Amount', { exact: true }).fill('20 1/2');
  await page.getByLabel('Unit').selectOption('pounds');
  await press(page, 'Save to pantry');
  await atHome.waitFor();
  const [stocked] = (await user.api.get('/api/pantry')).body.items;
  expect(stocked.grams / 453.592).toBeCloseTo(20.5, 1);
  await see(atHome, stocked.amount);
  await see(page, `$0.50, ${packageLabel}`);
  expect(await violationsInBothThemes(page)).toEqual([]);

  await press(page, 'Update its grocery list');
  await see(page, 'Grocery list updated');
  const { items } = (await user.api.get(`/api/meal-plans/${plan.id}/list`)).body;
  expect(items.find((line) => line.id === id).coveredBy).toBe('pantry');

  await press(page, `Reset the price of ${item}`);
  await page.getByText(`$0.50, ${packageLabel}`).waitFor({ state: 'detached' });
  await press(page, `Remove ${item}`);
  await see(page, 'Nothing here yet');
});
