import { browserForFile, sharedStack } from '@larder/tools/testing';
import type { Locator } from 'playwright-core';
import { button, see } from './support/dashboard.ts';
import { listPanel } from './support/grocery-list.ts';

const stack = await sharedStack();
const { open } = browserForFile();
const MAX_TABS = 150;

async function tabTo(target: Locator) {
  await target.waitFor();
  for (
    let tabs = 0;
    !(await target.evaluate((element) => element.matches(':focus-visible')));
    tabs++
  ) {
    if (tabs === MAX_TABS) throw new Error(`Tab never reaches ${target}.`);
    await target.page().keyboard.press('Tab');
  }
}

test('from signing up to a ticked list by keyboard alone', async () => {
  const page = await open(stack, { path: '/register' });
  const press = (target: Locator, key = 'Enter') =>
    tabTo(target).then(() => page.keyboard.press(key));
  const username = `cook_${crypto.randomUUID().slice(0, 8)}`;
  const password = crypto.randomUUID();
  const fields = {
    username,
    email: `${username}@example.com`,
    password,
    confirmPassword: password,
  };
  for (const [name, value] of Object.entries(fields)) {
    await tabTo(page.locator(`[name=${name}]`));
    await page.keyboard.type(value);
  }
  await press(page.getByRole('checkbox'), 'Space');
  await press(button(page, 'Register'));
  await press(button(page, 'Pay with test card'));
  await press(page.getByRole('link', { name: 'Start Planning' }));
  await press(button(page, 'Generate Meal Plan'));
  await tabTo(page.getByRole('tab', { name: 'Grocery List' }));

  const firstItem = listPanel(page).getByRole('listitem').getByRole('checkbox').first();
  const saved = page.waitForResponse((response) => response.request().method() === 'PATCH');
  await press(firstItem, 'Space');
  expect((await (await saved).json()).tickedIds).toHaveLength(1);
  await see(page, /1 of \d+ ticked/);
});
