import { randomUUID } from 'node:crypto';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import {
  accessibilityViolations,
  browserForFile,
  eventually,
  newSubscriber,
  newUser,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import type { Page } from 'playwright-core';
import { press, scrollsSideways, see, seeToast } from './support/dashboard.ts';
import { holdCalls } from './support/held-calls.ts';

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
  await page.goto('/subscription/completed');
  await see(page, 'Your free trial has started');
  await follow(page, 'Start Planning');
  const planned = page.waitForResponse(/\/api\/meal-plans\/generate/);
  await press(page, 'Generate Meal Plan');
  expect((await planned).ok()).toBe(true);
  await page.getByRole('tab', { name: 'Grocery List' }).waitFor();
});

test('guest, pay, signed in', async () => {
  const page = await browser.open(stack, {
    path: '/pricing',
    width: 320,
    allowErrors: [/status of 409/],
  });
  await see(page, 'start with a 14-day free trial. Card required. Cancel any time.');
  await see(page.getByRole('region', { name: 'Monthly plan' }), '$6.99 per month');
  const annual = page.getByRole('region', { name: 'Annual plan' });
  for (const text of ['$69.99 per year', 'About $5.83 per month', 'Save about 17%'])
    await see(annual, text);
  await see(page, 'No surprise charge');
  await annual.getByRole('link').click();
  await page.waitForURL('/checkout/guest?plan=annual');

  for (const [changes, title, description] of [
    [{ Username: '' }, 'Missing information', 'Please fill in all fields'],
    [{ 'Confirm Password': 'another' }, 'Passwords do not match'],
    [{ Email: 'cook@example' }, 'Invalid email', 'Please enter a valid email address'],
    [{ Username: stack.admin.username }, 'Checkout Error'],
  ]) {
    await fillAccount(page, changes);
    await page.keyboard.press('Enter');
    await seeToast(page, title, description);
  }
  await page.locator('[name=username][aria-invalid=true]').waitFor();
  const username = await fillAccount(page);
  expect(await scrollsSideways(page)).toBe(false);
  await page.keyboard.press('Enter');
  await see(page, 'Then $69.99 a year');
  await press(page, 'Pay with test card');
  await follow(page, 'My Account');
  await see(page, 'Free Trial Active');
  await see(page, `${username}@example.com`);
});

test('a checkout that fails can be tried again, and Continue stands in for its redirect', async () => {
  const user = await newUser(stack);
  const allowErrors = [/status of 500/, /ERR_FAILED/];
  const page = await browser.open(stack, { user, path: 'about:blank', allowErrors });
  const once = (answer) => page.route('**/create-checkout', answer, { times: 1 });
  await once((route) => route.abort());
  await page.goto('/subscription/create?plan=monthly');
  await see(page, "We couldn't reach Larder. Check your connection and try again.");
  await once((route) => route.fulfill({ status: 500, json: { code: 'internal', message: '' } }));
  await press(page, 'Try Again');
  await see(page, 'Something went wrong on our side. Please try again.');

  // A browser stays where it is when a page answers 204.
  const checkout = (
    await user.api.post('/api/subscription/create-checkout', { priceId: 'price_monthly' })
  ).body;
  await page.route(checkout.url, (route) => route.fulfill({ status: 204 }), { times: 1 });
  const redirected = page.waitForRequest(checkout.url);
  await press(page, 'Try Again');
  await redirected;
  await follow(page, 'Continue');
  await see(page, 'Test checkout');

  await page.goto(`/subscription/create?session=${checkout.sessionId}`, { waitUntil: 'commit' });
  await page.waitForURL(checkout.url);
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
  await page.waitForURL('/pricing');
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
  await page.getByRole('link', { name: 'Subscribe', exact: true }).first().waitFor();
  expect((await user.api.get('/api/meal-plans')).status).toBe(402);
});

test('the account page explains every status', async () => {
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, { user, path: 'about:blank', timezoneId: 'UTC' });
  const card = page.locator('.card', { has: page.getByRole('heading', { name: 'Subscription' }) });
  const issue = (label) => [
    label,
    'Subscription Issue',
    `Your subscription is ${label.toLowerCase()}.`,
    'payment method',
  ];
  const STATES = {
    none: ['No Subscription', 'Plan None', 'No Active Subscription', 'Subscribe Now'],
    pending: ['Pending', 'Checkout Not Finished'],
    trialing: ['Trial', 'Free Trial Active', 'active until March 4, 2099.', 'Cancel Trial'],
    active: [
      'Active',
      'Plan Monthly, $6.99 a month',
      'Renewal date March 4, 2099',
      'Subscription Active',
      'renews on March 4, 2099.',
      'Cancel Subscription',
    ],
    paused: ['Paused', 'Subscription Paused'],
    canceled: issue('Canceled'),
    past_due: issue('Past Due'),
    unpaid: issue('Unpaid'),
    incomplete: issue('Incomplete'),
    incomplete_expired: issue('Expired'),
    something_new: issue('Unknown'),
  };

  for (const [status, [label, ...texts]] of Object.entries(STATES)) {
    await stack.sql(
      `update billing.subscriptions set (status, tier, end_date) = ($2, $3, '2099-03-04T12:00Z')
       where user_id = $1`,
      [user.id, status, status === 'none' ? null : 'monthly'],
    );
    await page.goto('/account');
    expect(await card.locator('.badge').innerText()).toBe(label);
    const shown = (await card.innerText()).replaceAll(/\s+/g, ' ');
    for (const text of texts) expect(shown).toContain(text);
    expect(await card.locator('[href="/pricing"]').innerText()).toBe(
      status === 'none' ? 'Subscribe Now' : 'Change Plan',
    );
  }
});

test('the account page says when billing cannot be read, or refuses to cancel', async () => {
  const user = await newSubscriber(stack);
  const page = await browser.open(stack, {
    user,
    path: 'about:blank',
    allowErrors: [/status of 503/],
  });
  const calls = await holdCalls(page, '**/api/subscription/status');
  await page.goto('/account');
  await see(page, 'Two-step sign-in');
  await page.locator('.skeleton').waitFor();
  calls.fail();
  await see(page, 'Unable to load your subscription');
  calls.mend();
  await press(page, 'Try Again');

  await press(page, 'Cancel Subscription');
  await page.route('**/api/subscription/*', (route) => route.fulfill({ status: 503 }));
  await press(page.getByRole('alertdialog'), 'Cancel Subscription');
  await see(page, 'Subscription Error');
  await see(page, 'This may be out of date');
  await see(page, 'Subscription Active');
});

test('an address alone signs no one in', async () => {
  const { username } = await trialist();
  const page = await browser.open(stack, {
    path: `/subscription/completed?guest=true&username=${username}`,
  });
  await see(page, 'Please log in');
  expect(await page.context().cookies()).toEqual([]);
  await page.goto('/subscription/create?plan=annual');
  await page.waitForURL('/login?redirect=pricing&plan=annual');
});

test('an admin makes the test accounts and reconciles', async () => {
  await trialist();
  const page = await browser.open(stack, {
    user: { api: await signInAdmin(stack) },
    path: '/admin/tools',
    allowErrors: [/ERR_FAILED/],
  });
  await see(page, /None exist yet|Resetting gives them new passwords/);
  await page.route('**/api/setup-test-accounts', (route) => route.abort(), { times: 1 });
  await press(page, /(Create|Reset) Test Accounts/);
  await seeToast(page, 'Error creating test accounts', "We couldn't reach Larder.");
  await press(page, /(Create|Reset) Test Accounts/);
  await seeToast(page, 'Test accounts created', '3 accounts created or verified.');
  expect(JSON.parse(await page.locator('pre').innerText()).accounts).toMatchObject([
    { subscriptionStatus: 'active', subscriptionTier: 'annual' },
    { subscriptionStatus: 'active', subscriptionTier: 'monthly' },
    { subscriptionStatus: 'trialing', subscriptionTier: 'monthly' },
  ]);
  await press(page, 'Reconcile Now');
  await see(page, /Compared [1-9]\d* customers? with Stripe/);
});
