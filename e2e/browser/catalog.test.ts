import {
  browserForFile,
  makePlan,
  newSubscriber,
  screenshot,
  sharedStack,
} from '@larder/tools/testing';
import {
  button,
  choosePlanOption,
  mealSection,
  openNewPlan,
  planView,
  scrollsSideways,
  see,
  violationsInBothThemes,
} from './support/dashboard.ts';

const browser = browserForFile();
let stack;

beforeAll(async () => {
  stack = await sharedStack();
});

const ONE_DAY = { timeframe: 'daily', seed: 1 };
const openTab = (page, name) => page.getByRole('tab', { name, exact: true }).click();
const heart = (scope, name, pressed) =>
  scope.getByRole('button', { name: `Favorite ${name}`, exact: true, pressed });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

test('a plan and a meal become favourites, are found in their tabs, and can be taken off', async () => {
  const dietaryRestrictions = ['vegetarian', 'vegan', 'glutenFree', 'dairyFree'];
  const { page, plan, user } = await openNewPlan(browser, stack, {
    request: { ...ONE_DAY, dietaryRestrictions },
  });
  const { dinner } = plan.days[0];
  await heart(page, 'this plan', false).click();
  await heart(page, dinner.name, false).click({ clickCount: 3 });

  await openTab(page, 'Favorite Plans');
  await see(page, '+1 more');
  await screenshot(page, 'catalog-favorite-plans');
  await page.getByRole('link', { name: 'View Plan' }).click();
  await heart(planView(page), 'this plan', true).waitFor();
  await page.getByRole('link', { name: 'Back to Favorite Plans' }).click();
  await choosePlanOption(page, 'Remove from favorites');
  await see(page, 'No favorite plans yet');
  await button(page, 'Undo').click();
  await see(page, '+1 more');

  await openTab(page, 'Favorite Recipes');
  await heading(page, dinner.name).waitFor();
  await makePlan(user.api, { ...ONE_DAY, allergies: [dinner.ingredients[0].name] });
  await button(page, 'Refresh').click();
  await see(page, 'Conflicts with your allergies');
  await button(page, 'View Recipe').click();
  await see(page.getByRole('dialog'), dinner.instructions[0]);
  await screenshot(page, 'catalog-recipe');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await heart(page, dinner.name, true).click();
  await see(page, 'No favorite recipes yet');
});

test('failures are told, and a heart that was not saved empties again', async () => {
  const { page, plan } = await openNewPlan(browser, stack, {
    request: ONE_DAY,
    serviceWorkers: 'block',
    allowErrors: [/status of 503/],
  });
  await page.route(/\/api\/(favorites|recipes|recipes\/favorites)$/, (route) =>
    route.fulfill({ status: 503 }),
  );
  await heart(page, plan.days[0].dinner.name, false).click();
  await see(page, 'Failed to update favorite status. Please try again.');
  await heart(page, plan.days[0].dinner.name, false).waitFor();
  await openTab(page, 'Favorite Plans');
  await see(page, 'Failed to load your favorite meal plans. Please try again.');
  await openTab(page, 'Favorite Recipes');
  await see(page, 'Unable to load favorite recipes');
  await page.unrouteAll();
  await button(page, 'Try Again').click();
  await see(page, 'No favorite recipes yet');
});

test('a meal is banned from its menu, replaced from search, and allowed again', async () => {
  const { page, plan, user } = await openNewPlan(browser, stack, { request: ONE_DAY });
  const { name } = plan.days[0].dinner;
  const dinner = mealSection(page, 'Dinner');
  await dinner.locator('[aria-haspopup=menu]').click();
  await page.getByRole('menuitem', { name: 'Never again' }).click();
  await see(page, `New plans will leave out ${name}.`);

  const lines = [{ text: '2 lb spaghetti' }, { text: '4 cups marinara' }];
  await user.api.post('/api/own-recipes', { name: 'Zia’s Pasta', servings: 8, minutes: 20, lines });
  await button(dinner, `Swap ${name}`).click();
  await openTab(page, 'Search Recipes');
  await page.getByRole('list', { name: 'Recipes' }).getByRole('button').first().waitFor();
  await screenshot(page, 'catalog-picker');
  await page.getByRole('searchbox').fill('zias');
  await page.getByRole('button', { name: /^Zia’s Pasta/ }).click();
  const swapped = dinner.getByRole('heading', { name: 'Zia’s Pasta' });
  const keep = page.getByRole('button', { name: /anyway/i });
  await swapped.or(keep).waitFor();
  if (await keep.isVisible()) await keep.click();
  await swapped.waitFor();

  await openTab(page, 'Recipes');
  await button(page, 'Show more').waitFor();
  await screenshot(page, 'catalog-recipes');
  await page.getByRole('radio', { name: 'Never again' }).check();
  await see(page, /^1 recipe$/);
  await heading(page, name).waitFor();
  await button(page, 'Allow again').click();
  await see(page, 'Nothing is off the menu');
});

test('on a phone, a pasted recipe is reviewed, saved incomplete, completed and deleted', async () => {
  const name = '<b>Phở</b> {{7*7}}';
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, {
    user,
    path: '/dashboard?view=recipes',
    width: 320,
    allowErrors: [/status of 400/],
  });
  await button(page, 'Add a recipe').click();
  await page
    .getByLabel('Recipe text')
    .fill(`${name}\nServes 2\n8 oz rice noodles\n1 tbsp walnut oil\na glug of soy sauce\nBoil it.`);
  await button(page, 'Read recipe').click();
  await see(page, '2 lines are not counted yet');
  await button(page, 'Confirm 1 tbsp walnut oil').scrollIntoViewIfNeeded();
  await screenshot(page, 'catalog-editor-phone');
  expect(await violationsInBothThemes(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  await button(page, 'Confirm 1 tbsp walnut oil').click();
  await see(page, '1 line is not counted yet');
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await button(page, 'Save recipe').click();
  await see(page, 'The time in minutes must be a whole number');
  await page.getByLabel('Total minutes').fill('15');
  await button(page, 'Save recipe').click();
  await see(page, /^1 recipe$/);
  await heading(page, name).waitFor();
  await see(page, /^Incomplete$/);
  await screenshot(page, 'catalog-own-phone');
  expect(await scrollsSideways(page)).toBe(false);

  await button(page, 'View Recipe').click();
  await see(page, 'a glug of soy sauce (not counted)');
  await button(page, 'Edit').click();
  await page
    .getByRole('textbox', { name: 'Ingredients' })
    .fill('8 oz rice noodles\n1 tbsp walnut oil\n2 tbsp soy sauce');
  await see(page, 'contains wheat, soy');
  await page.setViewportSize({ width: 1280, height: 1000 });
  await screenshot(page, 'catalog-editor');
  await button(page, 'Save recipe').click();
  await see(page, 'Recipe saved');

  await button(page, 'View Recipe').click();
  await button(page, 'Delete').click();
  await button(page, 'Delete recipe').click();
  await see(page, 'No recipes of your own yet');
});
