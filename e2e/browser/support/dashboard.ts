import { newSubscriber } from '@larder/tools/testing';

/** Makes a plan through the API: by default a week of three meals for four. */
export async function makePlan(user, request = {}) {
  const { status, body, text } = await user.api.post('/api/meal-plans/generate', request);
  if (status !== 200) throw new Error(`Making a plan answered ${status}: ${text}`);
  return body;
}

/** A new subscriber's plan, open on the dashboard. The other options are those of `browser.open`. */
export async function openNewPlan(browser, stack, { request = {}, ...options } = {}) {
  const user = await newSubscriber(stack);
  const plan = await makePlan(user, request);
  const page = await browser.open(stack, { user, path: '/dashboard', ...options });
  await planView(page).waitFor();
  return { user, plan, page };
}

export const planView = (page) => page.getByRole('article').first();

/** A meal of the selected day: "Breakfast", "Lunch", "Dinner" or "Snack". */
export const mealSection = (page, label) => page.getByRole('region', { name: label, exact: true });

export const dayTabs = (page) => page.getByRole('tablist', { name: 'Days' }).getByRole('tab');

export const selectDay = (page, dayIndex) => dayTabs(page).nth(dayIndex).click();

export const setTheme = (page, theme) =>
  page.evaluate(
    (detail) => globalThis.dispatchEvent(new CustomEvent('themechange', { detail })),
    theme,
  );
