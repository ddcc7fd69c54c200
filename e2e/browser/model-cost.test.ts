import {
  accessibilityViolations,
  browserForFile,
  screenshot,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';

const stack = await sharedStack();
const browser = browserForFile();

afterEach(() => stack.sql('delete from planner.model_spending'));

test("an admin sees the model's cost against the daily cap", async () => {
  const user = { api: await signInAdmin(stack) };
  const page = await browser.open(stack, { user, path: '/admin/tools', width: 320 });
  await page.getByText('No model is configured').waitFor();

  await stack.sql(
    `insert into planner.model_spending
       (day, cap_microdollars, cost_microdollars, held_microdollars, plans, calls, accepted, input_tokens, output_tokens)
     select (now() at time zone 'UTC')::date - ago, 1e7, 24e5, 45e3, 200, 4600, 4140, 14e6, 2e6
     from unnest(array[0, 1, 2, 30]) ago`,
  );
  await page.reload();
  const card = page.locator('.card').filter({ hasText: 'Model Cost' });
  expect(await card.getByRole('meter').getAttribute('aria-valuetext')).toBe('$2.40 of $10.00');
  expect(await card.locator('dd').allInnerTexts()).toEqual(['$7.20', '1.20¢', '90%', '48M']);
  expect(await card.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
  expect(await accessibilityViolations(page)).toEqual([]);
  await screenshot(page, 'model-cost');
});
