import { browserForFile, newSubscriber, sharedStack } from '@larder/tools/testing';
import {
  button,
  dayTabs,
  GENERATE,
  mealSection,
  openNewPlan,
  planView,
  scrollsSideways,
  see,
  seedPlans,
  seeToast,
  selectDay,
  violationsInBothThemes,
} from './support/dashboard.ts';
import { holdCalls } from './support/held-calls.ts';

const stack = await sharedStack();
const browser = browserForFile();

const field = (page, label) => page.getByLabel(label, { exact: true });

async function openForm(options = {}) {
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, { user, path: '/dashboard', ...options });
  await seedPlans(page);
  await button(page, 'Generate Meal Plan').waitFor();
  return { user, page };
}

/** Presses a button that asks for a plan, and returns what was asked. */
async function ask(page, name: string | RegExp = 'Generate Meal Plan') {
  const sent = page.waitForRequest(GENERATE);
  await button(page, name).first().click();
  return (await sent).postDataJSON();
}

async function addTag(page, list, text) {
  await field(page, list).fill(text);
  await field(page, list).press('Enter');
}

test("the defaults give a week that starts on the household's own date", async () => {
  const { user, page } = await openForm({ timezoneId: 'America/Chicago' });
  await see(page, `Welcome back, ${user.username}`);
  await see(page, '$5.36 per person per day');
  await see(page, 'Peanuts in any form.');
  await see(page, 'Your meal plan will appear here');
  expect(await violationsInBothThemes(page)).toEqual([]);

  // 8 pm on 5 January in Chicago is already the 6th in UTC.
  await page.clock.setFixedTime('2099-01-06T02:00:00Z');
  expect(await ask(page)).toMatchObject({
    timeframe: 'weekly',
    budget: 150,
    peopleCount: 4,
    meals: { breakfast: true, lunch: true, dinner: true, snacks: false, snacksCount: 7 },
    allergies: ['Peanuts', 'Shellfish'],
    caloriePreference: { enabled: false, targetCalories: 2000 },
    sodiumRestriction: { enabled: false, maxSodiumPerDay: 2300 },
    startDate: '2099-01-05',
    timeZone: 'America/Chicago',
  });
  await page.getByRole('heading', { name: 'Weekly Meal Plan' }).waitFor();
  await see(page, 'Recipe library (API key needed)');
  expect(await dayTabs(page).allTextContents()).toHaveLength(7);
  await see(page, '7-day meal plan, free from Peanuts and Shellfish');
  expect(await page.getByRole('tab', { name: 'Today', selected: true }).textContent()).toBe(
    'MondayToday',
  );

  const download = page.waitForEvent('download');
  await button(page, 'Download plan').click();
  expect((await download).suggestedFilename()).toBe('meal-plan-2099-01-05.txt');
});

test('the form has its sections in order, and each control keeps to its range', async () => {
  const { user, page } = await openForm();
  const tabs = page.getByRole('tablist', { name: 'Dashboard' }).getByRole('tab');
  expect((await tabs.allInnerTexts()).slice(0, 3)).toEqual([
    'Generate Meal Plan',
    'Favorite Plans',
    'Favorite Recipes',
  ]);
  const form = page.getByRole('form', { name: 'Meal Preferences' });
  expect(await form.innerText()).toMatch(
    /^Planning Timeframe.*Grocery Budget.*Meals to Include.*Number of People.*Calorie Preference.*Sodium Restriction.*2,300 mg, and 1,500 mg is the ideal.*Dietary Restrictions.*Allergies.*Preferred Cuisines.*Generate Meal Plan$/s,
  );
  const choices = (name) => form.getByRole('group', { name }).locator('label').allInnerTexts();
  expect(await choices('Dietary Restrictions')).toEqual([
    'Vegetarian',
    'Vegan',
    'Gluten-free',
    'Dairy-free',
    'Keto',
    'Low-carb',
  ]);
  expect(await choices('Preferred Cuisines')).toEqual([
    'Italian',
    'Mexican',
    'Asian',
    'Mediterranean',
    'American',
    'Indian',
  ]);
  await see(form, 'Calorie goals are not for children or pregnancy.');
  await see(form, 'Keto is not for children or pregnancy.');

  const ranges = () =>
    form
      .getByRole('slider')
      .evaluateAll((sliders) =>
        sliders.map(({ min, max, step, value }) => [min, max, step, value].map(Number)),
      );
  expect(await ranges()).toEqual([[10, 500, 5, 150]]);
  await field(page, 'Set a daily calorie goal').check();
  await field(page, 'Limit daily sodium').check();
  expect((await ranges()).slice(1)).toEqual([
    [1000, 3500, 50, 2000],
    [500, 3000, 100, 2300],
  ]);
  await field(page, 'Daily sodium limit').fill('1400');
  await see(form, 'Ask a clinician before going below 1,500 mg');

  const counts = () => field(page, 'Lunch count').locator('option').allTextContents();
  expect(await counts()).toEqual(['7 meals', '5 meals', '3 meals', '1 meal']);
  await field(page, 'Lunch count').selectOption('3');
  await field(page, 'Day').check();
  expect(await counts()).toEqual(['1 meal']);
  await field(page, 'Week').check();
  expect(await field(page, 'Lunch count').inputValue()).toBe('7');
  await field(page, 'Custom').check();
  expect(await counts()).toEqual(['5 meals']);

  for (const [label, end, press] of [
    ['Number of Days', '1', 'Decrease days'],
    ['Number of Days', '30', 'Increase days'],
    ['Number of People', '1', 'Decrease people'],
    ['Number of People', '100', 'Increase people'],
  ]) {
    await field(page, label).fill(end);
    await button(page, press).click();
    expect(await field(page, label).inputValue()).toBe(end);
  }

  for (const text of ['  ', 'peanuts', ' groundnut ']) await addTag(page, 'Allergies', text);
  await see(form, 'groundnut is taken to mean peanuts.');
  await field(page, 'Allergies').fill('soy');
  await button(form, 'Add').first().click();
  await button(form, 'Remove soy').waitFor();
  expect(await form.getByRole('button', { name: /^Remove / }).count()).toBe(4);
  expect((await user.api.get('/api/preferences')).body.preferences).toBeNull();
});

test('preferences that failed to load can be retried, and the address chooses the tab', async () => {
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, {
    user,
    path: '/robots.txt',
    allowErrors: [/status of 503/],
  });
  const { fail, mend } = await holdCalls(page, '**/api/preferences');
  await page.goto('/dashboard');
  await page.getByRole('status', { name: 'Loading your plan' }).waitFor();
  fail();
  await see(page, "We couldn't load your preferences");
  mend();
  await button(page, 'Try Again').click();
  await button(page, 'Generate Meal Plan').waitFor();

  await page.goto('/dashboard?view=favorite-plans');
  await page.getByRole('tab', { name: 'Favorite Plans', selected: true }).waitFor();
  await page.goto('/dashboard?view=favorite-recipes');
  await page.getByRole('tab', { name: 'Favorite Recipes', selected: true }).waitFor();
});

test('every option reaches the request, survives a change of tab, and is remembered', async () => {
  const { page } = await openForm();
  await field(page, 'Custom').check();
  expect(await field(page, 'Number of Days').inputValue()).toBe('5');
  await field(page, 'Number of Days').fill('31');
  await button(page, 'Decrease days').click();
  expect(await field(page, 'Lunch count').textContent()).toBe('4 meals');
  await field(page, 'Budget in dollars').fill('$1,200.50');
  await field(page, 'Breakfast').uncheck();
  expect(await field(page, 'Breakfast count').isDisabled()).toBe(true);
  await button(page, 'Decrease people').click();
  await field(page, 'Set a daily calorie goal').check();
  await field(page, 'Daily calorie goal').fill('1150');
  await see(page, 'Ask a clinician before going below 1,200 kcal');
  await field(page, 'Daily calorie goal').fill('1800');
  await field(page, 'Limit daily sodium').check();
  await field(page, 'Vegetarian').check();
  await field(page, 'Indian').check();
  await button(page, 'Remove Shellfish').click();
  await addTag(page, 'Dislikes', 'mushrooms');
  await field(page, 'Time per Meal').selectOption('60');
  await field(page, 'Plan leftovers').check();
  await field(page, 'Buy staples too').check();
  await field(page, 'Allergies').fill(' sesame ');
  expect(await field(page, 'Wishes').isDisabled()).toBe(true);

  await page.getByRole('tab', { name: 'Meal Plans' }).click();
  await see(page, 'No meal plans yet');
  await page.goBack();

  const expected = {
    timeframe: 'custom-4',
    customDayCount: 4,
    budget: 1200.5,
    meals: { breakfast: false, breakfastCount: 0, lunchCount: 4, dinnerCount: 4, snacksCount: 0 },
    peopleCount: 3,
    caloriePreference: { enabled: true, targetCalories: 1800 },
    sodiumRestriction: { enabled: true, maxSodiumPerDay: 2300 },
    dietaryRestrictions: ['vegetarian'],
    preferredCuisines: ['Indian'],
    allergies: ['Peanuts', 'sesame'],
    dislikes: ['mushrooms'],
    maxMinutes: 60,
    leftovers: true,
    buyStaples: true,
  };
  expect(await ask(page)).toMatchObject(expected);
  await see(mealSection(page, 'Breakfast'), 'Not planned');
  await button(page, 'Later days').waitFor();
  await see(page, /That leaves about [\d,]+ kcal and [\d,]+ mg of sodium/);

  await page.reload();
  expect(await ask(page)).toMatchObject(expected);
});

test('picked days start from the count, and keep their weekdays when the start moves', async () => {
  const { page } = await openForm({ width: 320 });
  await field(page, 'Start Date').fill('2099-01-05');
  await field(page, 'Lunch count').selectOption('3');
  await field(page, 'Pick the days myself').check();
  await field(page, 'Lunch days').getByLabel('Monday').uncheck();
  await field(page, 'Start Date').fill('2099-01-07');
  expect(await scrollsSideways(page)).toBe(false);

  expect((await ask(page)).mealDays.lunch.sort()).toEqual([0, 2]);
  expect(await dayTabs(page).first().textContent()).toBe('WednesdayJan 7');
  await selectDay(page, 1);
  await see(mealSection(page, 'Lunch'), 'Not planned');

  // On a phone the form folds away behind the plan.
  expect(await field(page, 'Start Date').isVisible()).toBe(false);
  await button(page, 'Edit preferences').click();
  expect(await field(page, 'Start Date').inputValue()).toBe('2099-01-07');
});

test('a form that cannot be sent names each fault and sends nothing', async () => {
  const { user, page } = await openForm();
  await field(page, 'Start Date').fill('2020-01-01');
  await field(page, 'Budget in dollars').fill('lots');
  for (const meal of ['Breakfast', 'Lunch', 'Dinner']) await field(page, meal).uncheck();
  await button(page, 'Generate Meal Plan').click();
  expect(await page.getByRole('alert').allTextContents()).toEqual([
    'Choose today or a later date',
    'The budget must be from $10 to $5,000',
    'Include at least one meal',
  ]);
  expect(await page.locator(':focus').getAttribute('type')).toBe('date');
  expect((await user.api.get('/api/preferences')).body.preferences).toBeNull();
});

test('an allergy that is not understood stops the plan until it is kept as "not checked"', async () => {
  const { page } = await openForm({ width: 375, allowErrors: [/status of 422/] });
  await field(page, 'Day').check();
  await field(page, 'Allergies').fill('eggs, zzyzx');
  await ask(page);
  await seeToast(page, 'Generation failed', 'We could not tell which foods are meant');
  await see(page, '“eggs, zzyzx” was not understood');
  await see(page, 'Part of it is taken to mean egg');
  await button(page, 'Keep it as a word').click();
  expect(await ask(page)).toMatchObject({ keepUnchecked: ['eggs, zzyzx'] });
  await see(page.getByRole('region', { name: 'Left out of this plan' }), 'not checked');
});

test('taking a suggestion never drops the other foods of its tag', async () => {
  const { page } = await openForm();
  await page.route('**/api/food-tags/read', (route) =>
    route.fulfill({
      json: [{ tag: 'eggs, kwi', status: 'unknown', meaning: 'eggs', suggestions: ['kiwi'] }],
    }),
  );
  await field(page, 'Day').check();
  await addTag(page, 'Allergies', 'eggs, kwi');
  await button(page, 'Use kiwi').click();
  expect((await ask(page)).allergies).toEqual(['Peanuts', 'Shellfish', 'eggs, kwi', 'kiwi']);
});

test('rules that conflict are explained, and one click on a way out makes the plan', async () => {
  const user = await newSubscriber(stack);
  await user.api.post('/api/meal-plans/generate', {
    timeframe: 'daily',
    maxMinutes: 5,
    dietaryRestrictions: ['vegan', 'glutenFree'],
  });
  const page = await browser.open(stack, { user, path: '/dashboard', width: 375 });
  await seedPlans(page);
  await ask(page);
  await seeToast(page, 'Generation failed', 'Change a preference, then try again.');
  await see(page, 'No plan can keep all of these rules');
  await see(page, 'a time limit of 5 minutes');
  expect(await violationsInBothThemes(page)).toEqual([]);
  const { maxMinutes, dietaryRestrictions } = await ask(page, /^Allow up to/);
  await planView(page).waitFor();
  expect(dietaryRestrictions).toEqual(['vegan', 'glutenFree']);
  await button(page, 'Edit preferences').click();
  expect(await field(page, 'Time per Meal').inputValue()).toBe(String(maxMinutes));
});

test('progress follows the real steps, and a reload rejoins the same generation', async () => {
  const { user, page } = await openForm();
  await page.route('**/api/site', async (route) => {
    const site = await (await route.fetch()).json();
    await route.fulfill({ json: { ...site, modelConfigured: true } });
  });
  await page.route('**/api/generations/*', (route) =>
    route.fulfill({
      contentType: 'text/event-stream',
      body: 'retry: 500\ndata: {"state":"running","step":"budget"}\n\n',
    }),
  );
  await page.reload();
  await field(page, 'Day').check();
  await field(page, 'Wishes').fill('noodles');
  expect((await ask(page)).wishes).toBe('noodles');
  await see(page, 'Step 3 of 5');
  expect(await page.evaluate(() => globalThis.scrollY)).toBe(0);
  expect(await page.getByRole('list', { name: 'Progress' }).innerText()).toMatch(
    /Planning.*recipes.*budget and nutrition.*grocery list and costs.*Finalizing/s,
  );
  expect(await violationsInBothThemes(page)).toEqual([]);

  // The reload cuts off a connection that is still open, as a real stream's is.
  await new Promise((held) => page.route('**/api/generations/*', held, { times: 1 }));
  await page.reload();
  await see(page, 'Step 3 of 5');
  await see(page, 'AI is working on your meal plan.');
  expect(await button(page, 'Generating Meal Plan...').isDisabled()).toBe(true);
  expect(await field(page, 'Vegan').isDisabled()).toBe(true);

  await page.unroute('**/api/generations/*');
  await page.getByRole('heading', { name: 'Daily Meal Plan' }).waitFor();
  expect((await user.api.get('/api/meal-plans')).body.plans).toHaveLength(1);
});

test('a failure keeps the plan, the form and the place on the page', async () => {
  const { page, plan } = await openNewPlan(browser, stack, {
    request: { timeframe: 'daily' },
    allowErrors: [/status of 503/],
  });
  await page.route(GENERATE, (route) => route.fulfill({ status: 503, body: 'Bad gateway' }));
  await button(page, 'Generate Meal Plan').scrollIntoViewIfNeeded();
  const place = await page.evaluate(() => globalThis.scrollY);
  await ask(page);
  await seeToast(
    page,
    'Generation failed',
    "We couldn't create your meal plan. Please try again later.",
  );
  await planView(page).waitFor();
  expect(await page.evaluate(() => globalThis.scrollY)).toBe(place);

  await ask(page, 'Regenerate');
  await seeToast(page, 'Regeneration failed', 'Unable to create a new meal plan.');
  await see(mealSection(page, 'Dinner'), plan.days[0].dinner.name);
});
