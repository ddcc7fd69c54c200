import { randomUUID } from 'node:crypto';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import {
  accessibilityViolations,
  browserForFile,
  eventually,
  newUser,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import type { Page } from 'playwright-core';
import { press, see } from './support/dashboard.ts';

const stack = await sharedStack();
const browser = browserForFile();
const stripe = stripeControls(stack);

const follow = (page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();
const reaches = (api, status) =>
  eventually(async () => expect((await api.get('/api/user')).body.subscriptionStatus).toBe(status));

async function fillAccount(page: Page, changes = {}) {
  const [username, password] = [`cook_${randomUUID().slice(0, 8)}`, randomUUID()];
  const fields = {
    Username: username,
    Email: `${username}@example.com`,
    Password: password,
    'Confirm Password': password,
    ...changes,
  };
  for (const [label, value] of Object.entries(fields))
    await page.getByRole('main').getByLabel(label, { exact: true }).fill(value);
  return username;
}

async function trialist() {
  const user = await newUser(stack);
  return { ...user, atStripe: await stripe.subscribe(user.api) };
}

test('register, pay, plan', async () => {
  const page = await browser.open(stack, { path: '/register' });
  await fillAccount(page);
  await page.getByRole('checkbox').check();
  await press(page, 'Register');
  await see(page, 'Test mode.');
  await press(page, 'Try a declined card');
  await see(page, 'Your card was declined.');
  await press(page, 'Pay with test card');
  await see(page, /Your first charge is \$6\.99 on/);
  await follow(page, 'Start Planning');
  const planned = page.waitForResponse(/\/api\/meal-plans\/generate/);
  await press(page, 'Generate Meal Plan');
  expect((await planned).ok()).toBe(true);
  await page.getByRole('tab', { name: 'Grocery List' }).waitFor();
});

test('guest, pay, signed in', async () => {
  const page = await browser.open(stack, { path: '/pricing', width: 320 });
  await page.getByRole('region', { name: 'Annual plan' }).getByRole('link').click();
  await press(page, 'Continue to Payment');
  await see(page, 'Missing information');
  await fillAccount(page, { Email: 'cook@example' });
  await press(page, 'Continue to Payment');
  await see(page, 'Invalid email');
  const username = await fillAccount(page);
  expect(await accessibilityViolations(page)).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(320);
  await press(page, 'Continue to Payment');
  await see(page, 'Then $69.99 a year');
  await press(page, 'Pay with test card');
  await follow(page, 'My Account');
  await see(page, 'Free Trial Active');
  await see(page, `${username}@example.com`);
});

test('abandon checkout and resume', async () => {
  const page = await browser.open(stack, { user: await newUser(stack), path: '/pricing' });
  await follow(page, 'Start Free Trial');
  await see(page, 'Test checkout');
  const abandoned = page.url();
  await page.goBack();
  await page.waitForURL('/pricing');
  await page.goto('/subscription/success');
  await see(page, 'Your checkout isn’t finished');
  await page.goto('/dashboard');
  await see(page, 'Payment Required');
  await page.goto('/account');
  await follow(page, 'Finish Checkout');
  await page.waitForURL(abandoned);
  await press(page, 'Pay with test card');
  await see(page, 'Your free trial has started');
});

test('a trial converts, and the plan changes at the price shown', async () => {
  const user = await trialist();
  const page = await browser.open(stack, { user, path: '/account' });
  await press(page, 'Card and Invoices');
  await press(page, 'Skip 14 days');
  await see(page, '$6.99, paid');
  await follow(page, 'Back to Larder');
  await see(page, 'Subscription Active');

  await follow(page, 'Change Plan');
  expect(await page.getByRole('button', { name: 'Current Plan' }).isDisabled()).toBe(true);
  await press(page, 'Switch to Annual');
  await see(page, 'Due today');
  expect(await accessibilityViolations(page)).toEqual([]);
  await press(page, 'Pay $63.00 and Switch');
  await page.getByRole('region', { name: 'Annual plan' }).getByText('Current Plan').waitFor();
  expect((await stripe.customer(user.atStripe)).invoices[0]).toMatchObject({
    amount_due: 6300,
    status: 'paid',
  });
});

test('a payment fails and recovers', async () => {
  const user = await trialist();
  await stripe.customer(user.atStripe, { card: 'declines', advanceDays: 14 });
  await reaches(user.api, 'past_due');
  const page = await browser.open(stack, { user, path: '/dashboard' });
  await see(page, 'Credit Card Required');
  await follow(page, 'Fix Your Subscription');
  await see(page, 'Your subscription is past due.');
  await press(page, 'Update Payment Method');
  await press(page, 'Use a working card');
  await see(page, '$6.99, paid');
  await follow(page, 'Back to Larder');
  await see(page, 'Subscription Active');
  await follow(page, 'Dashboard');
  await page.getByRole('button', { name: 'Generate Meal Plan' }).waitFor();
});

test("cancel, keep access to the period's end, lose it", async () => {
  const user = await trialist();
  await stripe.customer(user.atStripe, { advanceDays: 14 });
  await reaches(user.api, 'active');
  const page = await browser.open(stack, { user, path: '/account' });
  const cancel = async () => {
    await press(page, 'Cancel Subscription');
    await press(page.getByRole('alertdialog'), 'Cancel Subscription');
    await see(page, 'Your subscription ends on');
  };
  await cancel();
  await press(page, 'Resume Subscription');
  await see(page, 'Your subscription renews on');
  await cancel();

  await stripe.customer(user.atStripe, { advanceDays: 27 });
  await user.api.post('/api/subscription/sync');
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Generate Meal Plan' }).waitFor();

  await stripe.customer(user.atStripe, { advanceDays: 5 });
  await reaches(user.api, 'canceled');
  await page.reload();
  await see(page, 'Credit Card Required');
  await page.getByRole('link', { name: 'Subscribe', exact: true }).first().waitFor();
  expect((await user.api.get('/api/meal-plans')).status).toBe(402);
});

test('an address alone signs no one in, and a broken one leads back to pricing', async () => {
  const { username } = await trialist();
  const page = await browser.open(stack, {
    path: `/subscription/completed?guest=true&username=${username}`,
  });
  await see(page, 'Please log in');
  expect(await page.context().cookies()).toEqual([]);
  await page.goto('/subscription/success');
  await page.waitForURL('/login');
  await page.goto('/subscription/create?plan=annual');
  await page.waitForURL('/login?redirect=pricing&plan=annual');
  await page.goto('/subscription/create?session=abc');
  await see(page, 'Invalid session ID format');
  await page.waitForURL('/pricing');
});

test('an admin makes the test accounts and reconciles', async () => {
  const page = await browser.open(stack, {
    user: { api: await signInAdmin(stack) },
    path: '/admin/tools',
  });
  await press(page, /(Create|Reset) Test Accounts/);
  await see(page, '3 accounts created or verified.');
  expect(JSON.parse(await page.locator('pre').innerText()).accounts).toHaveLength(3);
  await press(page, 'Reconcile Now');
  await see(page, /Compared [1-9]\d* customers? with Stripe/);
});
