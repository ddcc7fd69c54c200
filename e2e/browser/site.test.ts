import { browserForFile, eventually, sharedStack, waitForLink } from '@larder/tools/testing';
import type { Locator, Page } from 'playwright-core';
import { press, see } from './support/dashboard.ts';

const stack = await sharedStack();
const { open } = browserForFile();
const link = (scope: Page | Locator, name: string) =>
  scope.getByRole('link', { name, exact: true }).first();

const hrefsIn = (scope: Locator) =>
  scope.getByRole('link').evaluateAll((links) => links.map((each) => each.getAttribute('href')));

/** A prerendered control does nothing until React has attached its handlers. */
const untilLive = (control: Locator) =>
  eventually(async () =>
    expect(await control.evaluate((element) => Object.keys(element).join())).toContain(
      '__reactProps',
    ),
  );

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
  const hero = page.getByRole('main').locator('section').first();
  expect(await link(hero, 'Start Free Trial').getAttribute('href')).toBe('/pricing');
  expect(await link(hero, 'Sign In').getAttribute('href')).toBe('/login');
  await see(page, 'Free for 14 days. Card required. Cancel any time.');
  await see(page, 'You cook. We’ll do the math.');
  await see(page, '$6.99 a month');
  await see(page, 'Or $69.99 a year, which saves about 17%.');
  await see(page, 'Know what’s for dinner, all week.');

  const meals = () => page.locator('#sample li h3').allInnerTexts();
  const monday = await meals();
  const tuesday = page.getByRole('radio', { name: 'Tuesday' });
  await untilLive(tuesday);
  await tuesday.check();
  expect(monday).toHaveLength(3);
  expect(await meals()).not.toEqual(monday);
});

test('the header, the footer and the informational pages lead where they should', async () => {
  const page = await open(stack, { path: '/faqs' });
  expect(await hrefsIn(page.getByRole('banner'))).toEqual([
    '/',
    '/features',
    '/how-it-works',
    '/pricing',
    '/login',
  ]);
  expect(await hrefsIn(page.getByRole('navigation', { name: 'Footer' }))).toEqual([
    '/how-it-works',
    '/pricing',
    '/faqs',
    '/features#meal-planning',
    '/features#budget',
    '/features#shopping',
    '/help-center',
    '/contact',
    '/privacy',
    '/terms',
  ]);
  for (const path of ['/faqs', '/how-it-works', '/features']) {
    await page.goto(path);
    expect(await hrefsIn(page.getByRole('main'))).toEqual(
      expect.arrayContaining(['/register', '/pricing', '/terms', '/privacy']),
    );
  }
  await untilLive(link(page, 'Budgeting'));
  await link(page, 'Budgeting').click();
  await page.waitForFunction(() => {
    const { top } = document.getElementById('budget')!.getBoundingClientRect();
    return top >= 0 && top < 100;
  });
});

test('the footer and the contact page show what the operator has configured', async () => {
  const page = await open(stack, { path: 'about:blank' });
  const site = await (await page.request.get('/api/site')).json();
  expect(site.socialLinks).toEqual([]);
  const socialLinks = [{ label: 'Mastodon', url: 'https://social.example/@larder' }];
  const json = { ...site, socialLinks, operator: { name: 'Example Kitchens' } };
  await page.route('**/api/site', (route) => route.fulfill({ json }));
  await page.goto('/contact');
  expect(await link(page, 'Mastodon').getAttribute('href')).toBe(socialLinks[0].url);
  await see(page, 'Larder is operated by Example Kitchens');
});

test.each([
  {
    path: '/terms',
    sections: [
      'Acceptance of Terms',
      'Description of Service',
      'Subscription and Payments',
      'Free Trial',
      'Cancellation and Refunds',
      'User Conduct',
      'Intellectual Property',
      'Disclaimer',
      'Limitation of Liability',
      'Health Disclaimer',
      'Changes to These Terms',
      'Governing Law',
      'Contact',
    ],
    facts: [
      '$6.99 a month or $69.99 a year',
      '2 weeks',
      'at least 24 hours before',
      'don’t refund partial periods',
      'laws of the United States',
    ],
  },
  {
    path: '/privacy',
    sections: [
      'Information We Collect',
      'How We Use It',
      'Cookies and Your Device',
      'Sharing',
      'Third-Party Services',
      'Security',
      'Your Privacy Rights',
      'Children’s Privacy',
      'Changes to This Policy',
      'Contact',
    ],
    facts: [
      'Personal information',
      'Meal planning information',
      'Usage information',
      'don’t sell your personal data',
      'children under 13',
      'No model is switched on for this site',
    ],
  },
])('$path has its date, its sections and its facts', async ({ path, sections, facts }) => {
  const main = (await open(stack, { path })).getByRole('main');
  expect(await main.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(sections);
  for (const fact of ['Last updated May 1, 2025', ...facts]) await see(main, fact);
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
  expect(targets).toContain('/features#budget');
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
  const system = page.getByRole('radio', { name: 'System' });
  await untilLive(system);
  await system.click();
  expect(await isDark(page)).toBe(true);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.waitForFunction(() => !document.documentElement.classList.contains('dark'));
  await page.getByRole('button', { name: 'Switch to dark theme' }).click();
  expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe('dark');
  await page.route('**/*.js', (route) => route.abort());
  await page.reload();
  expect(await isDark(page)).toBe(true);
});

test('the contact form keeps what is typed before its script arrives, and sends it', async () => {
  const page = await open(stack, { path: 'about:blank' });
  const scripts = Promise.withResolvers();
  await page.route('**/*.js', (route) => scripts.promise.then(() => route.continue()));
  await page.goto('/contact', { waitUntil: 'commit' });
  const form = page.getByRole('form', { name: 'Contact' });
  const fields = {
    name: 'A cook',
    email: `${crypto.randomUUID()}@example.com`,
    message: 'Do you have a soup for this weather?',
  };
  for (const [label, value] of Object.entries(fields)) await form.getByLabel(label).fill(value);
  await press(form, 'Send Message');

  scripts.resolve();
  await untilLive(form);
  const sent = page.waitForRequest('**/api/contact');
  await press(form, 'Send Message');
  expect((await sent).postDataJSON()).toEqual(fields);
  await see(page, 'Message sent');
  expect(page.url()).toBe(`${stack.url}/contact`);
});

test('the newsletter takes a valid address, once it is confirmed, and lets it go', async () => {
  const email = `${crypto.randomUUID()}@example.com`;
  const page = await open(stack, { path: '/faqs' });
  const field = page.getByLabel('Get the newsletter');
  await untilLive(field);
  for (const refused of ['', 'no address']) {
    await field.fill(refused);
    expect(await field.evaluate((input) => input.matches(':invalid'))).toBe(true);
  }
  await field.fill(email);
  await field.press('Enter');
  await see(page, 'Check your inbox');
  expect(await field.inputValue()).toBe('');

  await page.goto((await waitForLink(stack, email, '/newsletter/confirm')).url);
  await press(page, 'Confirm Subscription');
  await see(page, 'You are subscribed');
  await page.goto((await waitForLink(stack, email, '/newsletter/unsubscribe')).url);
  await press(page, 'Unsubscribe');
  await see(page, 'You are unsubscribed');
});
