import { browserForFile, sharedStack } from '@larder/tools/testing';
import {
  button,
  hasFocus,
  keepToasts,
  mealSection,
  openNewPlan,
  seeToast,
  selectDay,
  violationsInBothThemes,
} from './support/dashboard.ts';

const stack = await sharedStack();
const browser = browserForFile();
const TWO_DAYS = { timeframe: 'custom-2', startDate: '2099-01-05' };

const showsMeal = (page, label, name) =>
  mealSection(page, label).getByRole('heading', { name, exact: true }).waitFor();
const stored = async ({ user, plan }) => (await user.api.get(`/api/meal-plans/${plan.id}`)).body;
const scrollsSideways = (page) =>
  page
    .getByRole('dialog')
    .evaluate(({ parentElement: overlay }) => overlay.scrollWidth > overlay.clientWidth);

/** A slow link: the page's edits reach the server only once the returned function is called. */
async function holdEdits(page) {
  const { promise: released, resolve } = Promise.withResolvers();
  await page.context().route('**/edits', (route) => released.then(() => route.continue()));
  return resolve;
}

async function pickFromMenu(page, meal, item) {
  await button(page, `More for ${meal.name}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('swap for a suggestion, undo, then lock two meals at once and regenerate the rest', async () => {
  const opened = await openNewPlan(browser, stack, { request: TWO_DAYS });
  const { page, plan } = opened;
  const { breakfast, lunch, dinner } = plan.days[0];

  await keepToasts(page);
  await button(page, `Swap ${dinner.name}`).click();
  const suggestions = page.getByRole('list', { name: 'Suggested meals' }).locator('> li');
  const first = suggestions.first();
  const name = await first.getByRole('heading').innerText();
  const total = await first.getByText(/at checkout/).innerText();
  expect(await suggestions.count()).toBe(3);
  expect(await violationsInBothThemes(page)).toEqual([]);
  await first.getByRole('button').click();
  await showsMeal(page, 'Dinner', name);
  await hasFocus(button(page, `Swap ${name}`));
  expect(total).toBe(`$${(await stored(opened)).totalCost.toFixed(2)} at checkout`);

  await button(page.getByRole('region', { name: /Notifications/ }), 'Undo').click();
  await seeToast(page, 'Undone: ');
  await showsMeal(page, 'Dinner', dinner.name);

  const release = await holdEdits(page);
  await button(page, `Lock ${breakfast.name}`).click();
  await button(page, `Lock ${lunch.name}`).click();
  await button(page, 'Replan Unlocked').click();
  release();
  await seeToast(page, 'Meals replanned');
  const [day] = (await stored(opened)).days;
  expect(day).toMatchObject({
    breakfast: { id: breakfast.id, locked: true },
    lunch: { id: lunch.id, locked: true },
  });
  await showsMeal(page, 'Dinner', day.dinner.name);
});

test('on a phone: move, skip, and fill the slot from search after a warning', async () => {
  const { page, plan } = await openNewPlan(browser, stack, {
    request: { ...TWO_DAYS, meals: { dinner: true }, maxMinutes: 30 },
    width: 320,
    allowErrors: [/status of 422/],
  });
  const [first, second] = plan.days.map(({ dinner }) => dinner);
  // Whether the dinner that remains is balanced on its own depends on the library.
  const confirmIfAsked = async (label, outcome) => {
    await button(page, label).or(outcome).waitFor();
    if (await button(page, label).isVisible()) await button(page, label).click();
  };

  await pickFromMenu(page, first, 'Move to…');
  const target = page.getByRole('dialog').getByRole('button', { name: second.name });
  await target.waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  await target.click();
  await showsMeal(page, 'Dinner', second.name);

  await pickFromMenu(page, second, 'Skip this meal');
  const add = button(page, 'Add Monday dinner');
  await confirmIfAsked('Skip It Anyway', add);
  await hasFocus(add);
  await page.keyboard.press('Enter');
  await page.getByRole('list', { name: 'Suggested meals' }).waitFor();
  expect(await scrollsSideways(page)).toBe(false);

  await page.getByRole('tab', { name: 'Search Recipes' }).click();
  const slow = page
    .getByRole('list', { name: 'Recipes' })
    .getByRole('button', { name: /[4-9]\d min/ });
  await slow.first().waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  await slow.first().click();
  await page.getByRole('alertdialog').getByText('more than your limit of 30').waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  await button(page, 'Use It Anyway').click();
  await mealSection(page, 'Dinner').getByRole('button', { name: /^Swap/ }).waitFor();
  await selectDay(page, 1);
  await showsMeal(page, 'Dinner', first.name);
});

test('of two devices editing at once, the later is told, shows the other edit, and can then make its own', async () => {
  const opened = await openNewPlan(browser, stack, { request: TWO_DAYS });
  const { page: laptop, user, plan } = opened;
  const { lunch, dinner } = plan.days[0];
  const phone = await browser.open(stack, {
    user,
    path: '/dashboard',
    allowErrors: [/status of 409/],
  });

  const release = await holdEdits(phone);
  const sent = phone.waitForRequest('**/edits');
  await button(phone, `Lock ${lunch.name}`).click();
  await sent;
  await button(laptop, `Lock ${dinner.name}`).click();
  await seeToast(laptop, 'Monday dinner locked');
  release();
  await phone.getByText('changed somewhere else').first().waitFor();
  await phone.getByRole('button', { name: `Lock ${dinner.name}`, pressed: true }).waitFor();

  await phone.getByRole('button', { name: `Lock ${lunch.name}`, pressed: false }).click();
  await seeToast(phone, 'Monday lunch locked');
  expect((await stored(opened)).days[0]).toMatchObject({
    lunch: { locked: true },
    dinner: { locked: true },
  });
});
