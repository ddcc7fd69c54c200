import {
  browserForFile,
  newSubscriber,
  newUser,
  sharedStack,
  waitForLink,
} from '@larder/tools/testing';
import type { Page } from 'playwright-core';
import { see } from './support/dashboard.ts';

const stack = await sharedStack();
const { open } = browserForFile();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).first();

const isDark = (page: Page) =>
  page.evaluate(() => document.documentElement.classList.contains('dark'));

const PRERENDERED = [
  '/',
  '/features',
  '/how-it-works',
  '/faqs',
  '/pricing',
  '/help-center',
  '/contact',
  '/terms',
  '/privacy',
];

describe('as served', () => {
  test('each public page has its own title, description and heading without a script', async () => {
    const titles = new Set();
    for (const path of PRERENDERED) {
      const reply = await fetch(stack.url + path);
      const html = await reply.text();
      expect([path, reply.status]).toEqual([path, 200]);
      expect(html).toMatch(/<meta name="description" content="[^"]{20,}"/);
      expect(html).toMatch(/<h1[ >]/);
      titles.add(/<title>(.+?)<\/title>/.exec(html)![1]);
    }
    expect(titles.size).toBe(PRERENDERED.length);
  });

  test('pages have a strict policy, and assets are compressed and cached', async () => {
    const page = await fetch(stack.url);
    const policy = page.headers.get('content-security-policy');
    expect(policy).toContain("frame-ancestors 'none'");
    expect(policy).not.toMatch(/unsafe-|\*|https:/);
    const [script] = /\/assets\/[^"]+\.js/.exec(await page.text())!;
    const { headers } = await fetch(stack.url + script, { headers: { 'accept-encoding': 'br' } });
    expect([headers.get('content-encoding'), headers.get('cache-control')]).toEqual([
      'br',
      expect.stringContaining('immutable'),
    ]);
  });
});

test('the landing page shows a real week, and leads to pricing and to sign-in', async () => {
  const page = await open(stack);
  expect(await link(page, 'Start Free Trial').getAttribute('href')).toBe('/pricing');
  expect(await link(page, 'Sign In').getAttribute('href')).toBe('/login');
  await see(page, /saves about 17%/);
  await page.waitForLoadState('networkidle');
  const meals = () => page.locator('#sample li h3').allInnerTexts();
  const monday = await meals();
  await page.getByRole('radio', { name: 'Tuesday' }).check();
  expect(monday).toHaveLength(3);
  expect(await meals()).not.toEqual(monday);
});

test('every link of every public page leads to a page, and to its anchor', async () => {
  const htmlOf = async (path: string) => {
    const reply = await fetch(stack.url + path);
    expect([path, reply.status]).toEqual([path, 200]);
    return reply.text();
  };
  const targets = new Set<string>();
  for (const path of PRERENDERED) {
    for (const [, href] of (await htmlOf(path)).matchAll(/<a [^>]*href="([/#][^"]*)"/g)) {
      targets.add(href.startsWith('#') ? path + href : href);
    }
  }
  expect([...targets]).toEqual(
    expect.arrayContaining(['/features#meal-planning', '/features#budget', '/features#shopping']),
  );
  for (const [path, anchor] of [...targets].map((target) => target.split('#'))) {
    expect(await htmlOf(path)).toContain(anchor ? `id="${anchor}"` : '<html');
  }
});

test('an unknown path is a real 404', async () => {
  const page = await open(stack, { allowErrors: [/status of 404/] });
  expect((await page.goto('/no/such/page'))!.status()).toBe(404);
  await see(page, '404 Page Not Found');
  await see(page, 'Did you forget to add the page to the router?');
});

test('the theme starts light, follows the choice or the system, and is set before the app loads', async () => {
  const page = await open(stack, { colorScheme: 'dark', allowErrors: [/ERR_FAILED/] });
  expect(await isDark(page)).toBe(false);
  await page.waitForLoadState('networkidle');
  await page.getByRole('contentinfo').getByText('System').click();
  expect(await isDark(page)).toBe(true);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.waitForFunction(() => !document.documentElement.classList.contains('dark'));
  await page.getByRole('button', { name: 'Switch to dark theme' }).click();
  expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe('dark');
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  expect(await isDark(page)).toBe(true);
});

describe('who goes where', () => {
  test('a visitor is sent to sign in', async () => {
    const page = await open(stack);
    for (const path of [
      '/dashboard',
      '/account',
      '/admin/tools',
      '/checkout',
      '/subscription/success',
    ]) {
      await page.goto(path);
      await page.waitForURL('/login');
    }
    await page.getByRole('tablist').waitFor();
    expect(await page.getByRole('tab').allInnerTexts()).toEqual(['Login', 'Register']);
  });

  test('an unpaid user is sent to pricing, and told why', async () => {
    const user = await newUser(stack);
    const page = await open(stack, { user, path: '/dashboard' });
    await see(page, 'Please enter your payment information to start your free trial.');
    expect(new URL(page.url()).pathname).toBe('/pricing');

    const lapsed = await newUser(stack);
    await stack.sql(`update billing.subscriptions set status = 'canceled' where user_id = $1`, [
      lapsed.id,
    ]);
    await lapsed.api.post('/api/login', lapsed);
    await see(await open(stack, { user: lapsed, path: '/dashboard' }), 'Credit Card Required');
  });

  test('a subscriber skips the landing and login pages, and is no admin', async () => {
    const user = await newSubscriber(stack);
    const page = await open(stack, { user });
    await page.waitForURL('/dashboard');
    await page.goto('/login?redirect=pricing');
    await page.waitForURL('/pricing');
    await page.goto('/admin/tools');
    await see(page, 'Access Denied');
    expect(await page.getByRole('main').innerText()).toContain(user.username);
  });
});

test('the user menu logs out, and says so when it cannot', async () => {
  const user = await newSubscriber(stack);
  const page = await open(stack, { user, path: '/faqs', allowErrors: [/ERR_FAILED/] });
  const logOut = async () => {
    await page.getByRole('banner').locator('[aria-haspopup=menu]').click();
    await page.getByRole('menu').waitFor();
    expect(await page.getByRole('menuitem').allInnerTexts()).toEqual([
      'My Account',
      'Subscription',
      'Log out',
    ]);
    await page.getByRole('menuitem', { name: 'Log out' }).click();
  };
  await page.route('**/api/logout', (route) => route.abort(), { times: 1 });
  await logOut();
  await see(page, 'Failed to log out. Please try again.');
  await logOut();
  await page.waitForURL('/login');
});

test('the mobile menu mirrors the header', async () => {
  const page = await open(stack, { user: await newSubscriber(stack), path: '/faqs', width: 375 });
  await page.getByRole('banner').locator('[aria-haspopup=menu]').waitFor();
  await page.getByRole('button', { name: 'Open menu' }).click();
  const menu = page.getByRole('dialog');
  await menu.waitFor();
  expect(await menu.getByRole('link').allInnerTexts()).toEqual([
    'Dashboard',
    'Meal Plans',
    'Pricing',
    'My Account',
    'Subscription',
  ]);
  await menu.getByRole('link', { name: 'Meal Plans' }).click();
  await page.waitForURL('/dashboard?view=meal-plans');
});

test('the contact and newsletter forms send their mail', async () => {
  const email = `${crypto.randomUUID()}@example.com`;
  const page = await open(stack, { path: '/contact' });
  await page.waitForLoadState('networkidle');
  const form = page.getByRole('form', { name: 'Contact' });
  await form.getByLabel('Name').fill('A cook');
  await form.getByLabel('Email').fill(email);
  await form.getByLabel('Message').fill('Do you have a soup for this weather?');
  await form.getByRole('button').click();
  await see(page, 'Message sent');

  await page.getByLabel('Get the newsletter').fill(email);
  await page.keyboard.press('Enter');
  await see(page, 'Check your inbox');
  expect(await page.getByLabel('Get the newsletter').inputValue()).toBe('');
  await page.goto((await waitForLink(stack, email, '/newsletter/confirm')).url);
  await page.getByRole('main').getByRole('button').click();
  await link(page, 'Continue to Larder').waitFor();
});
