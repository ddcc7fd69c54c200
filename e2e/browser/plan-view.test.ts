import { readFile } from 'node:fs/promises';
import {
  browserForFile,
  eventually,
  makePlan,
  newSubscriber,
  sharedStack,
} from '@larder/tools/testing';
import {
  button,
  choosePlanOption,
  dayTabs,
  GENERATE,
  hasFocus,
  mealSection,
  openNewPlan,
  planView,
  scrollsSideways,
  scrollToList,
  see,
  seedPlans,
  seeToast,
  selectDay,
  violationsInBothThemes,
} from './support/dashboard.ts';

const stack = await sharedStack();
const browser = browserForFile();

const dollars = (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });
const mealsOf = ({ days }) => days.flatMap((day) => [day.breakfast, day.lunch, day.dinner]);

async function download(page, start) {
  const started = page.waitForEvent('download');
  await start();
  const file = await started;
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

describe('a month with leftovers that began 20 days ago', () => {
  let user, plan;
  beforeAll(async () => {
    user = await newSubscriber(stack);
    plan = await makePlan(user.api, {
      timeframe: 'monthly',
      budget: 1200,
      leftovers: true,
      startDate: '2099-01-05',
    });
  });

  /** `prepare` gets the page before the dashboard loads. */
  async function open(options = {}, prepare = (page) => page) {
    const page = await browser.open(stack, {
      user,
      path: '/robots.txt',
      timezoneId: 'UTC',
      ...options,
    });
    await page.clock.install({ time: '2099-01-25T12:00:00Z' });
    await prepare(page);
    await page.goto('/dashboard');
    return page;
  }

  /** Opens the plan as changed in the reply, for what the library cannot be asked to give. */
  function openChanged(change, options = {}) {
    const changed = structuredClone(plan);
    change(changed, changed.days[20]);
    return open(options, (page) =>
      page.route(`**/api/meal-plans/${plan.id}`, (route) => route.fulfill({ json: changed })),
    );
  }

  test('a phone gets the menus and the list only when it reaches for them, by keyboard too', async () => {
    const fetched = [];
    const page = await open({ width: 375 }, (blank) =>
      blank.on('request', (request) => fetched.push(request.url())),
    );
    const more = mealSection(page, 'Dinner').getByRole('button', { name: /^More for/ });
    await more.waitFor();
    const lateParts = () =>
      ['meal-menu', 'grocery-list'].filter((part) =>
        fetched.some((url) => url.includes(`/${part}-`)),
      );
    expect(lateParts()).toEqual([]);
    expect(await page.locator('main input').count()).toBe(0);

    const options = button(page, 'Options for Monthly Meal Plan');
    await options.press('Enter');
    await hasFocus(page.getByRole('menuitem', { name: 'Rename' }));
    expect(await violationsInBothThemes(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await hasFocus(options);
    await more.press('ArrowDown');
    await hasFocus(page.getByRole('menuitem', { name: 'Move to…' }));
    await page.keyboard.press('Escape');
    await hasFocus(more);
    await scrollToList(page);
    await page
      .getByRole('tabpanel', { name: 'Grocery List' })
      .getByRole('checkbox')
      .first()
      .waitFor();
    expect(lateParts()).toEqual(['meal-menu', 'grocery-list']);
  });

  test("opens on today with only reads, and shows that day's recipes and totals", async () => {
    const methods = new Set();
    const page = await open({ width: 375 }, (blank) =>
      blank.on('request', (request) => methods.add(request.method())),
    );
    await page.getByRole('heading', { name: 'Monthly Meal Plan' }).waitFor();
    const { dinner, totals } = plan.days[20];
    await page.getByRole('tab', { name: 'Today', selected: true }).waitFor();
    await see(page, `${dollars(plan.totalCost)} at the checkout`);
    await see(page, `${totals.calories.toLocaleString('en-US')} of 2,000 kcal`);
    await see(page, 'always read the labels');
    await see(mealSection(page, 'Snack'), 'Not planned');
    const day = page.getByRole('tabpanel', { name: 'Today' });
    expect(await day.getByRole('heading', { level: 3 }).allTextContents()).toEqual([
      'Breakfast',
      'Lunch',
      'Dinner',
      'Snack',
      'Sunday, per person',
    ]);

    const section = mealSection(page, 'Dinner');
    await button(section, 'Recipe').click();
    const lines = [...dinner.ingredients.map(({ text }) => text), ...dinner.instructions];
    await button(section, 'Download recipe').waitFor();
    const shown = await section.textContent();
    const saved = await download(page, () => button(section, 'Download recipe').click());
    expect(lines.filter((line) => !shown.includes(line) || !saved.text.includes(line))).toEqual([]);
    expect(saved.name).toMatch(/-2099-01-25\.txt$/);

    const strip = page.getByRole('tablist', { name: 'Days' });
    await eventually(async () =>
      expect(await strip.evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(150),
    );
    const before = await strip.evaluate(({ scrollLeft }) => scrollLeft);
    await button(page, 'Earlier days').click();
    expect(await strip.evaluate(({ scrollLeft }) => scrollLeft)).toBe(before - 150);
    await button(page, 'Later days').click();
    expect(await strip.evaluate(({ scrollLeft }) => scrollLeft)).toBe(before);
    expect([...methods]).toEqual(['GET']);
  });

  test('marks a leftover on both days, says when to thaw, and charts every day', async () => {
    const page = await open();
    const cooked = plan.days.findIndex(({ dinner }) => dinner.leftoverFor);
    await selectDay(page, cooked);
    await see(mealSection(page, 'Dinner'), `also ${plan.days[cooked + 1].day}`);
    await page.keyboard.press('ArrowRight');
    await see(mealSection(page, 'Lunch'), `Leftovers from ${plan.days[cooked].day}`);
    await button(mealSection(page, 'Lunch'), 'Recipe').click();
    await see(mealSection(page, 'Lunch'), `of ${plan.days[cooked].dinner.name}, set aside from`);

    const thawing = plan.days.findIndex(({ reminders }) => reminders.length > 0);
    await selectDay(page, thawing);
    await see(page.getByRole('list', { name: 'Reminders' }), plan.days[thawing].reminders[0]);

    await button(mealSection(page, 'Dinner'), 'Recipe').click();
    await button(page, 'Nutrition and spending charts').click();
    await see(page, 'Where the money goes');
    const amounts = async (name, pattern) =>
      (await page.getByRole('figure', { name }).getByRole('listitem').allTextContents()).map(
        (text) => Number(pattern.exec(text)[1].replace(',', '')),
      );
    expect(await amounts('Calories', /: ([\d,]+)/)).toEqual(
      plan.days.map(({ totals }) => totals.calories),
    );
    expect(await amounts('Sodium', /: ([\d,]+)/)).toEqual(
      plan.days.map(({ totals }) => totals.sodium),
    );
    const spent = await amounts('Where the money goes', /\$(.*)/);
    expect(spent.reduce((sum, cost) => sum + cost)).toBeCloseTo(plan.totalCost, 2);
    await page.getByRole('tab', { name: 'Find Stores' }).click();
    await page.getByLabel('Zip code').waitFor();
    expect(await violationsInBothThemes(page)).toEqual([]);
  });

  test('exports, tells of a download that failed, and prints each layout alone', async () => {
    const page = await open({ allowErrors: [/status of 503/] });
    await page.route('**/export.txt', (route) => route.fulfill({ status: 503 }));
    await button(page, 'Download plan').click();
    await seeToast(page, 'Download failed');
    const calendar = await download(page, () => choosePlanOption(page, 'Add to calendar'));
    expect(calendar.name).toBe(`meal-plan-${plan.days[0].date}.ics`);
    expect(calendar.text).toContain('BEGIN:VCALENDAR');
    const table = await download(page, () => choosePlanOption(page, 'Grocery spreadsheet'));
    expect(table.text).toContain(plan.groceryList[0].item);

    async function printed(layout) {
      await page.evaluate(() => {
        globalThis.asked = new Promise((resolve) => (globalThis.print = () => resolve(true)));
      });
      await choosePlanOption(page, layout);
      await page.evaluate(() => globalThis.asked);
      await page.emulateMedia({ media: 'print' });
      const text = await page.locator('body').innerText();
      await page.emulateMedia({ media: 'screen' });
      expect(text).not.toContain('Welcome back');
      return (lines) => lines.filter((line) => !text.toLowerCase().includes(line.toLowerCase()));
    }
    const meals = mealsOf(plan);
    const steps = meals.flatMap((meal) => (meal.leftoverOf ? [] : meal.instructions));
    expect((await printed('Print the menu'))(meals.map(({ name }) => name))).toEqual([]);
    expect((await printed('Print the recipes'))(steps)).toEqual([]);
    expect(
      (await printed('Print the grocery list'))(plan.groceryList.map(({ item }) => item)),
    ).toEqual([]);
  });

  test('shows origins, notes and sodium over 500 mg, and keeps long names and markup as text at 320 px', async () => {
    const name = `<img src=x> ${'Phởjalapeño'.repeat(12)}`;
    const page = await openChanged(
      (changed, today) => {
        changed.name = name;
        changed.metadata.notes = ['A dinner repeats.'];
        Object.assign(today.dinner, { name, origin: 'ai' });
        today.lunch.nutrition.sodium = 500;
        today.dinner.nutrition.sodium = 501;
      },
      { width: 320 },
    );
    await see(page, '1 of 90 meals written by AI');
    await see(page, 'A dinner repeats.');
    await see(mealSection(page, 'Dinner'), 'Written by AI');
    await see(mealSection(page, 'Dinner'), name);
    await see(mealSection(page, 'Lunch'), 'Library recipe');
    expect(await mealSection(page, 'Dinner').locator('mark').count()).toBe(1);
    expect(await mealSection(page, 'Lunch').locator('mark').count()).toBe(0);
    await button(mealSection(page, 'Dinner'), 'Recipe').click();
    await button(page, 'Nutrition and spending charts').click();
    await see(page, 'Where the money goes');
    expect(await scrollsSideways(page)).toBe(false);
  });

  test('cook mode keeps the screen awake, and its timers run across steps', async () => {
    const page = await openChanged((changed, today) => {
      changed.metadata.reason = 'api_error';
      today.dinner.instructions = ['Simmer for 10 to 12 minutes.', 'Serve.'];
    });
    await see(page, 'Recipe library (API error)');
    await page.evaluate(() => {
      globalThis.locks = 0;
      navigator.wakeLock.request = async () => {
        globalThis.locks++;
        return Object.assign(new EventTarget(), { release: () => globalThis.locks-- });
      };
    });
    await button(mealSection(page, 'Dinner'), 'Cook').click();
    await see(page, 'The screen stays on.');
    await button(page, 'Start 10 min timer').click();
    expect(await violationsInBothThemes(page)).toEqual([]);
    await page.keyboard.press('ArrowRight');
    await see(page, 'Step 2 of 2');
    await button(page, 'Finish').click();
    await see(page, 'A timer is still running');
    expect(await violationsInBothThemes(page)).toEqual([]);
    await button(page, 'Keep cooking').click();

    await page.clock.fastForward('10:00');
    await see(page.getByRole('alert'), 'Time’s up');
    await button(page, 'Finish').click();
    await page.waitForFunction(() => globalThis.locks === 0);
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});

test('an overage is stated first, and a way out gives a plan that fits, with its list in a dialog', async () => {
  const { page, plan } = await openNewPlan(browser, stack, {
    request: { timeframe: 'custom-3', budget: 10, startDate: '2099-01-05' },
  });
  await seedPlans(page);
  expect(await planView(page).innerText()).toMatch(
    new RegExp(`^This plan is \\${dollars(plan.metadata.overBudgetBy)} over your budget`),
  );
  await see(page, 'Daily Meal Plan');
  expect(await violationsInBothThemes(page)).toEqual([]);
  const { label, change } = plan.metadata.waysOut[0];
  await button(page, label).click();
  await see(page, `under your ${dollars(change.budget)} budget`);
  expect(await page.getByLabel('Budget in dollars').inputValue()).toBe(String(change.budget));
  expect(await dayTabs(page).count()).toBe(3);
  expect(await button(page, 'Later days').count()).toBe(0);

  await button(page, 'View list').click();
  const list = page.getByRole('dialog', { name: 'Grocery List' });
  await list.getByRole('checkbox').first().waitFor();
  await see(list, /\$[\d.]+ left to spend/);
  expect(await violationsInBothThemes(page)).toEqual([]);
});

test('an older plan flags a new allergy, and regenerating it keeps that allergy out', async () => {
  const user = await newSubscriber(stack);
  const old = await makePlan(user.api, { timeframe: 'daily' });
  const allergy = old.days[0].dinner.ingredients[0].name;
  await makePlan(user.api, { timeframe: 'daily', allergies: [allergy], keepUnchecked: [allergy] });
  const page = await browser.open(stack, {
    user,
    path: `/dashboard?view=meal-plans&plan=${old.id}`,
  });
  await see(page, /conflicts? with your allergies/);
  await see(mealSection(page, 'Dinner'), 'Allergy conflict');

  const sent = page.waitForRequest(GENERATE);
  await button(page, 'Regenerate').click();
  const request = (await sent).postDataJSON();
  expect(request.allergies).toEqual(['Peanuts', 'Shellfish', allergy]);
  expect(request.seed).toBeUndefined();
  await page.waitForURL('/dashboard');
  await see(page, 'Your meal plan is ready.');
  await see(page.getByRole('region', { name: 'Left out of this plan' }), allergy);
  expect(await page.getByText('Allergy conflict').count()).toBe(0);
});
