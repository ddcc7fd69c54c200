import { browserForFile, newUser, sharedStack } from '@larder/tools/testing';
import type { Page } from 'playwright-core';
import { button, press, see } from './support/dashboard.ts';

const stack = await sharedStack();
const { open } = browserForFile();

/**
 * From the next page load, a timer of exactly this length ends only when the returned function is
 * called. That checks its length without a race against the clock.
 */
async function holdTimers(page: Page, delayMs: number) {
  await page.addInitScript((heldMs) => {
    const { setTimeout: start, clearTimeout: clear } = globalThis;
    const held = new Map();
    Object.assign(globalThis, {
      held,
      setTimeout(callback, ms, ...rest) {
        if (ms !== heldMs) return start(callback, ms, ...rest);
        const id = start(() => undefined);
        held.set(id, callback);
        return id;
      },
      clearTimeout(id) {
        held.delete(id);
        clear(id);
      },
    });
  }, delayMs);
  return async () => {
    await page.waitForFunction(() => globalThis.held.size > 0);
    await page.evaluate(() => {
      const callbacks = [...globalThis.held.values()];
      globalThis.held.clear();
      for (const callback of callbacks) callback();
    });
  };
}

test('one toast shows at a time, until 5 seconds, F8 and Escape, or a swipe of 50 px ends it', async () => {
  const page = await open(stack, { path: 'about:blank' });
  const endTimers = await holdTimers(page, 5000);
  await page.goto('/checkout/guest?plan=monthly');
  const toasts = page.getByRole('region', { name: 'Notifications (F8)' }).getByRole('listitem');
  async function raiseToast(text: string) {
    await press(page, 'Continue to Payment');
    await toasts.getByText(text).waitFor();
  }

  await raiseToast('Missing information');
  for (const name of ['username', 'email', 'password', 'confirmPassword'])
    await page.locator(`[name=${name}]`).fill(name);
  await raiseToast('Passwords do not match');
  expect(await toasts.count()).toBe(1);
  await endTimers();
  await toasts.waitFor({ state: 'detached' });

  await raiseToast('Passwords do not match');
  await page.keyboard.press('F8');
  await page.locator('[role=region] ol:focus').waitFor();
  await page.keyboard.press('Escape');
  await toasts.waitFor({ state: 'detached' });

  await raiseToast('Passwords do not match');
  const box = (await toasts.boundingBox())!;
  const [x, y] = [box.x + 100, box.y + 6];
  async function swipe(distancePx: number) {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + distancePx, y, { steps: 4 });
    await page.mouse.up();
  }
  await swipe(40);
  await toasts.and(page.locator('[data-swipe=cancel]')).waitFor();
  await swipe(60);
  await toasts.waitFor({ state: 'detached' });
});

test('a tooltip opens after 700 ms', async () => {
  const page = await open(stack, { path: 'about:blank' });
  const endTimers = await holdTimers(page, 700);
  await page.goto('/login');
  await button(page, 'Show password').hover();
  expect(await page.getByRole('tooltip').count()).toBe(0);
  await endTimers();
  await page.getByRole('tooltip', { name: 'Show password' }).waitFor();
  await press(page, 'Show password');
  await page.locator('[name=password][type=text]').waitFor();
});

test('a checkout that cannot start says why, and returns to pricing after 3 seconds', async () => {
  const user = await newUser(stack);
  const page = await open(stack, { user, path: 'about:blank', allowErrors: [/status of 404/] });
  const endTimers = await holdTimers(page, 3000);
  await page.route('**/create-checkout', (route) => route.fulfill({ json: {} }));
  const missingPlan = 'Missing plan selection. Please choose a subscription plan.';

  for (const [path, message] of [
    ['/subscription/create', missingPlan],
    ['/checkout/guest?plan=weekly', missingPlan],
    ['/subscription/create?session=abc', 'Invalid session ID format'],
    ['/subscription/create?session=cs_unknown', 'This checkout was not found, or has expired.'],
    ['/subscription/create?plan=monthly', 'No session ID or redirect URL returned'],
  ] as const) {
    await page.goto(path);
    await see(page, 'Checkout Error');
    await see(page, message);
    await endTimers();
    await page.waitForURL('/pricing');
  }
});
