import { browserForFile, makePlan, newSubscriber, sharedStack } from '@larder/tools/testing';
import {
  button,
  choosePlanOption,
  dayTabs,
  hasFocus,
  keepToasts,
  mealSection,
  see,
  seeToast,
  violationsInBothThemes,
} from './support/dashboard.ts';
import { holdCalls } from './support/held-calls.ts';

const stack = await sharedStack();
const { open } = browserForFile();

const HISTORY = '/dashboard?view=meal-plans';
const ONE_DINNER = { timeframe: 'daily', meals: { dinner: true } };

test('a plan is renamed, deleted, brought back, opened and used again', async () => {
  const user = await newSubscriber(stack);
  const plan = await makePlan(user.api, ONE_DINNER);
  const page = await open(stack, { user, path: HISTORY, allowErrors: [/status of (400|503)/] });
  await keepToasts(page);

  await choosePlanOption(page, 'Rename');
  await page.getByLabel('Plan name').fill('  ');
  await button(page, 'Save Plan').click();
  await see(page, 'Give the plan a name');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await page.getByLabel('Plan name').fill('<b>Phở</b> night');
  await page.route('**/api/meal-plans', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.keyboard.press('Enter');
  await see(page, 'Unable to save meal plan');
  await button(page, 'Save Plan').click();
  await seeToast(page, 'Meal plan saved');
  const heading = page.getByRole('heading', { name: '<b>Phở</b> night' });
  await heading.waitFor();
  await hasFocus(button(page, 'Options for <b>Phở</b> night'));
  expect(await violationsInBothThemes(page)).toEqual([]);

  await choosePlanOption(page, 'Delete');
  await see(page, 'No meal plans yet');
  await button(page, 'Undo').click();
  await page.getByRole('link', { name: 'View Plan' }).click();
  await see(mealSection(page, 'Dinner'), plan.days[0].dinner.name);
  await page.getByRole('link', { name: 'Back to Meal Plans' }).click();
  await see(page, 'Your meal plans');

  await choosePlanOption(page, 'Use again');
  await page.getByLabel('New start date').fill('2099-01-05');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await button(page, 'Use Again').click();
  await see(mealSection(page, 'Dinner'), plan.days[0].dinner.name);
  expect(await dayTabs(page).allTextContents()).toEqual(['MondayJan 5']);
  expect((await user.api.get('/api/meal-plans')).body.plans).toHaveLength(2);
});

test('older plans come a page at a time, and a failure to load them can be retried', async () => {
  const user = await newSubscriber(stack);
  const { id } = await makePlan(user.api, ONE_DINNER);
  const reuse = () => user.api.post(`/api/meal-plans/${id}/reuse`, { startDate: '2099-01-05' });
  await Promise.all(Array.from({ length: 24 }, reuse));
  const page = await open(stack, { user, path: '/robots.txt', allowErrors: [/status of 503/] });
  const { fail, mend } = await holdCalls(page, '**/api/meal-plans');
  await page.goto(HISTORY);
  await see(page, 'Loading your plans');
  fail();
  await see(page, 'Unable to load your meal plans');
  mend();
  await button(page, 'Try Again').click();
  const links = page.getByRole('link', { name: 'View Plan' });
  await links.first().waitFor();
  expect(await links.count()).toBe(24);
  await button(page, 'Show older plans').click();
  expect(await links.nth(24).getAttribute('href')).toBe(`${HISTORY}&plan=${id}`);
  expect(await button(page, 'Show older plans').count()).toBe(0);
});

test("a link to someone else's plan, or to none, says so", async () => {
  const [owner, user] = await Promise.all([newSubscriber(stack), newSubscriber(stack)]);
  const { id } = await makePlan(owner.api, ONE_DINNER);
  const allowErrors = [/status of 40[04]/];
  const page = await open(stack, { user, path: `${HISTORY}&plan=${id}`, allowErrors });
  await see(page, "We couldn't find that plan");
  await page.goto('/dashboard?plan=soup');
  await see(page, "We couldn't find that plan");
  expect(await button(page, 'Generate Meal Plan').isEnabled()).toBe(true);
});
