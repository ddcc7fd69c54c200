import {
  browserForFile,
  eventually,
  newSubscriber,
  newUser,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import type { Locator, Page } from 'playwright-core';
import { button, press, see, seeToast } from './support/dashboard.ts';
import { holdCalls } from './support/held-calls.ts';

const stack = await sharedStack();
const { open } = browserForFile();

const userButton = (page: Page) => page.getByRole('button', { name: 'User menu' });

const targetsOf = (links: Locator) =>
  links.evaluateAll((all) => all.map((link) => [link.textContent, link.getAttribute('href')]));

const SIGNED_IN_LINKS = [
  ['Dashboard', '/dashboard'],
  ['Meal Plans', '/dashboard?view=meal-plans'],
  ['Pricing', '/pricing'],
];
const ACCOUNT_LINKS = [
  ['My Account', '/account'],
  ['Subscription', '/pricing'],
];

describe('who goes where', () => {
  test('a visitor is sent to sign in', async () => {
    const page = await open(stack, { path: '/dashboard' });
    await page.waitForURL('/login');
    for (const path of [
      '/account',
      '/admin/tools',
      '/checkout',
      '/subscription/success',
      '/subscription/completed',
    ]) {
      await page.goto(path);
      await page.waitForURL('/login');
    }
    await page.getByRole('tablist').waitFor();
    expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Login', 'Register']);
  });

  test('the dashboard greets its user before any script, and is never stored', async () => {
    const user = await newSubscriber(stack);
    const page = await open(stack, {
      user,
      path: '/robots.txt',
      allowErrors: [/ERR_FAILED|favicon/],
    });
    await page.route('**/assets/*.js', (route) => route.abort());
    // On a busy machine the gateway may give up on the name.
    await eventually(async () => {
      const reply = await page.goto('/dashboard');
      expect(reply.headers()['cache-control']).toBe('no-store');
      expect(await page.locator('h1').innerText()).toBe(`Welcome back, ${user.username}`);
    });
    expect(await page.getByRole('link', { name: 'Sign In' }).count()).toBe(0);
    expect(await (await fetch(`${stack.url}/dashboard`)).text()).not.toContain(user.username);
  });

  test('an unpaid user is sent to pricing and told why, but may check out', async () => {
    const page = await open(stack, { user: await newUser(stack), path: '/dashboard' });
    await seeToast(
      page,
      'Payment Required',
      'Please enter your payment information to start your free trial.',
    );
    await page.waitForURL('/pricing');
    await page.goto('/checkout?plan=annual', { waitUntil: 'commit' });
    await see(page, 'Then $69.99 a year');
  });

  test('a user whose subscription has ended is asked for a card', async () => {
    const user = await newUser(stack);
    await stack.sql(`update billing.subscriptions set status = 'canceled' where user_id = $1`, [
      user.id,
    ]);
    const page = await open(stack, { user, path: '/dashboard' });
    await seeToast(
      page,
      'Credit Card Required',
      'Please provide valid payment information to access this feature.',
    );
    await page.waitForURL('/pricing');
  });

  test('a subscriber skips the landing and login pages, and is no admin', async () => {
    const user = await newSubscriber(stack);
    const page = await open(stack, { user, allowErrors: [/status of 409/] });
    await page.waitForURL('/dashboard');
    await page.goto('/register');
    await page.waitForURL('/dashboard');
    await page.goto('/login?redirect=pricing');
    await page.waitForURL('/pricing');
    await page.goto('/login?redirect=pricing&plan=annual');
    await page.waitForURL('/subscription/create?plan=annual');
    await see(page, 'Checkout Error');
    await page.goto('/admin/tools');
    await see(page, 'Access Denied');
    await see(page, `You are signed in as ${user.username}.`);
  });

  test('an admin needs no subscription', async () => {
    const page = await open(stack, { user: { api: await signInAdmin(stack) }, path: '/dashboard' });
    await button(page, 'Generate Meal Plan').waitFor();
    await userButton(page).click();
    await page.getByRole('menuitem', { name: 'My Account' }).click();
    await see(page, 'No email provided');
    await see(page, 'As an administrator, you have full access without one.');
  });

  test('a page waits for its user, and offers another try when the user cannot be read', async () => {
    const page = await open(stack, {
      user: await newUser(stack),
      path: 'about:blank',
      allowErrors: [/status of 503/],
    });
    const calls = await holdCalls(page, '**/api/user');
    await page.goto('/account', { waitUntil: 'commit' });
    await page.getByRole('status').getByText('Loading').waitFor();
    calls.fail();
    await see(page, "We couldn't open your account");
    calls.mend();
    await press(page, 'Try Again');
    await see(page, 'Member since');
  });
});

test('the header leads to the plans, and its menu logs out or says that it cannot', async () => {
  const user = await newSubscriber(stack);
  const page = await open(stack, { user, path: '/faqs', allowErrors: [/ERR_FAILED/] });
  const logOut = page.getByRole('menuitem', { name: 'Log out' });
  await userButton(page).click();
  await logOut.waitFor();
  expect(await targetsOf(page.getByRole('banner').getByRole('link'))).toEqual([
    ['Larder', '/'],
    ...SIGNED_IN_LINKS,
  ]);
  expect(await targetsOf(page.getByRole('menuitem'))).toEqual([
    ...ACCOUNT_LINKS,
    ['Log out', null],
  ]);

  await page.route('**/api/logout', (route) => route.abort(), { times: 1 });
  await logOut.click();
  await seeToast(page, 'Error', 'Failed to log out. Please try again.');
  await logOut.waitFor({ state: 'hidden' });
  await userButton(page).click();
  await logOut.click();
  await page.waitForURL('/login');
  expect((await user.api.get('/api/user')).body).toBeNull();
});

test('the mobile menu mirrors the header, signed in and out', async () => {
  const page = await open(stack, { user: await newSubscriber(stack), path: '/faqs', width: 375 });
  const menu = page.getByRole('dialog');
  async function openMenu() {
    await press(page, 'Open menu');
    await menu.waitFor();
    return targetsOf(menu.getByRole('link'));
  }

  await userButton(page).waitFor();
  expect(await openMenu()).toEqual([...SIGNED_IN_LINKS, ...ACCOUNT_LINKS]);
  await menu.getByRole('link', { name: 'Pricing' }).click();
  await see(page, 'Current Plan');
  await openMenu();
  await press(menu, 'Log out');
  await button(page, 'Login').waitFor();
  expect(await openMenu()).toEqual([
    ['Features', '/features'],
    ['How It Works', '/how-it-works'],
    ['Pricing', '/pricing'],
    ['Sign In', '/login'],
  ]);
});
