import { accessibilityViolations, makePlan, newSubscriber } from '@larder/tools/testing';

/** A new subscriber's plan, open on the dashboard. The other options are those of `browser.open`. */
export async function openNewPlan(browser, stack, { request = {}, ...options } = {}) {
  const user = await newSubscriber(stack);
  const plan = await makePlan(user.api, request);
  const page = await browser.open(stack, { user, path: '/dashboard', ...options });
  await planView(page).waitFor();
  return { user, plan, page };
}

export const planView = (page) => page.getByRole('article').first();

/** The grocery list is drawn only once it is scrolled to. */
export const scrollToList = (page) =>
  page.getByRole('tablist', { name: 'Shopping' }).scrollIntoViewIfNeeded();

/** A meal of the selected day: "Breakfast", "Lunch", "Dinner" or "Snack". */
export const mealSection = (page, label) => page.getByRole('region', { name: label, exact: true });

export const dayTabs = (page) => page.getByRole('tablist', { name: 'Days' }).getByRole('tab');

export const selectDay = (page, dayIndex) => dayTabs(page).nth(dayIndex).click();

export const setTheme = (page, theme) =>
  page.evaluate(
    (detail) => globalThis.dispatchEvent(new CustomEvent('themechange', { detail })),
    theme,
  );

/** What axe finds in the light theme and then in the dark one. */
export async function violationsInBothThemes(page) {
  const light = await accessibilityViolations(page);
  await setTheme(page, 'dark');
  const dark = await accessibilityViolations(page);
  await setTheme(page, 'light');
  return [...light, ...dark];
}

export const scrollsSideways = (page) =>
  page.locator('html').evaluate((html) => html.scrollWidth > html.clientWidth);

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const press = (scope, name) => button(scope, name).click();

export const see = (scope, text) => scope.getByText(text).first().waitFor();

/** Title and description in one wait, since a toast goes after five seconds. */
export const seeToast = (page, title, description = '') =>
  page
    .getByRole('region', { name: /Notifications/ })
    .getByText(`${title}${description}`)
    .first()
    .waitFor();

/** Stops toasts from timing out, so that a slow machine still reaches their buttons. */
export const keepToasts = (page) =>
  page.evaluate(() => {
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (run, ms, ...rest) => setTimeout(run, ms === 5000 ? 1e9 : ms, ...rest);
  });

export const hasFocus = (locator) => locator.and(locator.page().locator(':focus')).waitFor();

export const GENERATE = '**/api/meal-plans/generate';

/** The page asks for random plans. This makes them the same on every run. */
export const seedPlans = (page) =>
  page.route(GENERATE, (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), seed: 1 } }),
  );

/** Chooses an item of the first plan menu in the scope. */
export async function choosePlanOption(page, name, scope = page) {
  await scope
    .getByRole('button', { name: /^Options for / })
    .first()
    .click();
  await page.getByRole('menuitem', { name }).click();
}
