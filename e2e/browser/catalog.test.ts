import {
  bodyOf,
  browserForFile,
  makePlan,
  newSubscriber,
  sharedStack,
} from '@larder/tools/testing';
import {
  button,
  choosePlanOption,
  keepToasts,
  mealSection,
  openNewPlan,
  planView,
  press,
  scrollsSideways,
  see,
  violationsInBothThemes,
} from './support/dashboard.ts';
import { FIXED_PLAN } from './support/grocery-list.ts';
import { holdCalls } from './support/held-calls.ts';

const stack = await sharedStack();
const browser = browserForFile();

const ONE_DAY = { ...FIXED_PLAN, timeframe: 'daily' };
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
  await keepToasts(page);
  await heart(page, 'this plan', false).click();
  for (const isOn of [false, true, false]) {
    const refreshed = page.waitForResponse('**/api/recipes/marks');
    await heart(page, dinner.name, isOn).click();
    await (await refreshed).finished();
  }

  await openTab(page, 'Favorite Plans');
  await see(page, '+1 more');
  expect(await page.getByRole('tabpanel').locator('.badge').allInnerTexts()).toHaveLength(4);
  await page.getByRole('link', { name: 'View Plan' }).click();
  await heart(planView(page), 'this plan', true).waitFor();
  await page.getByRole('link', { name: 'Back to Favorite Plans' }).click();
  await choosePlanOption(page, 'Remove from favorites');
  await see(page, 'No favorite plans yet');
  await press(page.getByRole('region', { name: /Notifications/ }), 'Undo');
  await see(page, '+1 more');
  await page.goto('/dashboard?view=favorite-plans');
  await see(page, 'Your favorite plans');

  await page.goto('/dashboard?view=favorite-recipes');
  await page.getByRole('tab', { name: 'Favorite Recipes', selected: true }).waitFor();
  await heading(page, dinner.name).waitFor();
  const allergies = [dinner.ingredients[0].name];
  await makePlan(user.api, { ...ONE_DAY, allergies, keepUnchecked: allergies });
  await press(page, 'Refresh');
  await see(page, 'Conflicts with your allergies');
  await press(page, 'View Recipe');
  await see(page.getByRole('dialog'), dinner.instructions[0]);
  expect(await violationsInBothThemes(page)).toEqual([]);
  const download = page.waitForEvent('download');
  await press(page, 'Download');
  expect((await download).suggestedFilename()).toMatch(/\.txt$/);
  await press(page, 'Close');
  await heart(page, dinner.name, true).click();
  await see(page, 'No favorite recipes yet');
});

test('failures are told, and a heart that was not saved empties again', async () => {
  const { page, plan } = await openNewPlan(browser, stack, {
    request: ONE_DAY,
    allowErrors: [/status of 503/],
  });
  const toasts = page.getByRole('region', { name: /Notifications/ });
  for (const [name, url] of [
    [plan.days[0].dinner.name, '**/api/recipes'],
    ['this plan', '**/api/favorites'],
  ]) {
    const { fail, mend } = await holdCalls(page, url);
    await heart(page, name, false).click();
    fail();
    await see(toasts, 'ErrorFailed to update favorite status. Please try again.');
    await heart(page, name, false).waitFor();
    await page.keyboard.press('Escape');
    await toasts.getByText('Error').waitFor({ state: 'detached' });
    mend();
  }

  for (const [tab, url, loading, failure, result] of [
    [
      'Favorite Plans',
      '**/api/favorites',
      'your favorite plans',
      'favorite plans',
      'No favorite plans yet',
    ],
    [
      'Favorite Recipes',
      '**/api/recipes/favorites',
      'your favorite recipes',
      'favorite recipes',
      'No favorite recipes yet',
    ],
    ['Recipes', /\/api\/recipes\?/, 'recipes', 'recipes', 'Show more'],
  ]) {
    const { fail, mend } = await holdCalls(page, url);
    await openTab(page, tab);
    await see(page, `Loading ${loading}`);
    fail();
    if (tab === 'Favorite Plans')
      await see(toasts, 'ErrorFailed to load your favorite meal plans. Please try again.');
    await see(page, `Unable to load ${failure}`);
    mend();
    await press(page, 'Try Again');
    await see(page, result);
  }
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
  await press(dinner, `Swap ${name}`);
  await openTab(page, 'Search Recipes');
  await page.getByRole('list', { name: 'Recipes' }).getByRole('button').first().waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  await page.getByRole('searchbox').fill('zias');
  await page.getByRole('button', { name: /^Zia’s Pasta/ }).click();
  const swapped = dinner.getByRole('heading', { name: 'Zia’s Pasta' });
  const keep = page.getByRole('button', { name: /anyway/i });
  await swapped.or(keep).waitFor();
  if (await keep.isVisible()) await keep.click();
  await swapped.waitFor();

  await openTab(page, 'Recipes');
  await press(page, 'Show more');
  await button(page, 'View Recipe').nth(24).waitFor();
  await page.getByRole('searchbox').fill('xyzzy');
  await see(page, 'No recipe matches');
  await page.getByRole('searchbox').clear();
  await page.getByRole('radio', { name: 'Never again' }).check();
  await see(page, /^1 recipe$/);
  await heading(page, name).waitFor();
  await press(page, 'Allow again');
  await see(page, 'Nothing is off the menu');
});

test('on a phone, a pasted recipe is reviewed, saved incomplete, completed and deleted', async () => {
  const name = '<b>Phở</b> {{7*7}}';
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, {
    user,
    path: '/dashboard?view=recipes',
    width: 320,
    allowErrors: [/status of 40[09]/],
  });
  await press(page, 'Add a recipe');
  await page.getByLabel('Recipe text').fill('https://recipes.example/pho');
  await press(page, 'Read recipe');
  await see(page, 'No ingredients were found.');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await page
    .getByLabel('Recipe text')
    .fill(`${name}\nServes 2\n8 oz rice noodles\n1 tbsp walnut oil\na glug of soy sauce\nBoil it.`);
  await press(page, 'Read recipe');
  await see(page, '2 lines are not counted yet');
  expect(await violationsInBothThemes(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);

  await press(page, 'Confirm 1 tbsp walnut oil');
  await see(page, '1 line is not counted yet');
  await page.keyboard.press('Escape');
  await see(page, 'Discard your changes?');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await press(page, 'Keep editing');
  await press(page, 'Save recipe');
  await see(page, 'The time in minutes must be a whole number');
  await page.getByLabel('Total minutes').fill('15');
  await press(page, 'Save recipe');
  await see(page, /^1 recipe$/);
  await heading(page, name).waitFor();
  await see(page, /^Incomplete$/);
  expect(await scrollsSideways(page)).toBe(false);

  await press(page, 'View Recipe');
  await see(page, 'a glug of soy sauce (not counted)');
  await press(page, 'Edit');
  await page
    .getByRole('textbox', { name: 'Ingredients' })
    .fill('8 oz rice noodles\n1 tbsp walnut oil\n2 tbsp soy sauce');
  await see(page, 'contains wheat, soy');
  const [{ dbId, draft }] = (await user.api.get('/api/recipes?among=own')).body.recipes;
  await bodyOf(user.api.put(`/api/own-recipes/${dbId}`, { ...draft, minutes: 20 }));
  await press(page, 'Save recipe');
  await press(page, 'Replace it with this version');
  await see(page, 'Recipe saved');
  await page.getByText(/^Incomplete$/).waitFor({ state: 'detached' });

  await press(page, 'View Recipe');
  await press(page, 'Delete');
  await see(page, 'Plans that already hold it keep their copy.');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await press(page, 'Delete recipe');
  await see(page, 'No recipes of your own yet');
});
