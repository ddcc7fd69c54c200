import { readFile } from 'node:fs/promises';
import {
  browserForFile,
  callRoute,
  newHousehold,
  sampleOf,
  screenshot,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import {
  planView,
  scrollsSideways,
  setTheme,
  violationsInBothThemes,
} from './support/dashboard.ts';

const isVerifying = process.env.VERIFY === '1';
const stack = await sharedStack();
const { open } = browserForFile();

const home = await newHousehold(stack, 'weekly');
for (const name of ['saveRecipe', 'addFavoritePlan', 'stockPantry', 'correctPrice'] as const) {
  await callRoute(home.api, name, sampleOf(name, home));
}
const users = { visitor: undefined, subscriber: home, admin: { api: await signInAdmin(stack) } };

const VIEWS = ['favorite-plans', 'favorite-recipes', 'meal-plans', 'recipes', 'pantry'];

/** How to visit the routes that a visitor cannot simply open. */
const VISITS: Record<string, { role?: keyof typeof users; endings?: string[] }> = {
  '/reset-password': { endings: ['#token=x'] },
  '/verify-email': { endings: ['#token=x'] },
  '/checkout/guest': { endings: ['?plan=annual'] },
  '/checkout': { role: 'subscriber', endings: ['?plan=annual'] },
  '/subscription/create': { role: 'subscriber', endings: ['?plan=annual'] },
  '/subscription/completed': { endings: ['?guest=true'] },
  '/subscription/success': { role: 'subscriber' },
  '/dashboard': { role: 'subscriber', endings: ['', ...VIEWS.map((view) => `?view=${view}`)] },
  '/account': { role: 'subscriber' },
  '/admin/tools': { role: 'admin' },
};

// The build lists every route, so a new page is checked without being named here.
const manifest = JSON.parse(await readFile(`${stack.env.FRONTEND_DIR}/site-manifest.json`, 'utf8'));
const PAGES = [...Object.keys(manifest.pages), '/no-such-page'].flatMap((route) => {
  const { role = 'visitor', endings = [''] } = VISITS[route] ?? {};
  return endings.map((ending) => [route + ending, role]);
});

async function photograph(page, name: string) {
  for (const width of [375, 1280]) {
    await page.setViewportSize({ width, height: 800 });
    for (const theme of ['light', 'dark']) {
      await setTheme(page, theme);
      await screenshot(page, `pages/${name.replace(/\W+/g, '-')}-${width}-${theme}`);
    }
  }
}

// 640 px is a desktop window at 200% zoom.
const NARROW_WIDTHS = [640, 320];

test.each(PAGES.filter((_page, index) => isVerifying || index % 7 === 0))(
  '%s meets WCAG 2.2 AA in both themes, and never scrolls sideways',
  async (path, role) => {
    const page = await open(stack, {
      user: users[role],
      path: path.replace(':token', home.shareToken!),
      allowErrors: [/status of 404.*no-such-page/, /status of 409.*create-checkout/],
    });
    await page.getByRole('heading', { level: 1 }).waitFor();
    if (path === '/dashboard') await planView(page).waitFor();
    await page.waitForFunction(() => {
      const placeholder = document.querySelector('main :is(.animate-spin, .skeleton)');
      // Some parts are drawn only once they are in view.
      placeholder?.scrollIntoView();
      return !placeholder;
    });
    await page.evaluate(() => scrollTo(0, 0));
    expect(await violationsInBothThemes(page)).toEqual([]);
    for (const width of NARROW_WIDTHS) {
      await page.setViewportSize({ width, height: 800 });
      expect([width, await scrollsSideways(page)]).toEqual([width, false]);
    }
    expect(await violationsInBothThemes(page)).toEqual([]);

    if (process.env.SCREENSHOTS) await photograph(page, path);
  },
);

test.each([
  ['/account', 'Edit Profile'],
  ['/account', 'Change Password'],
  ['/account', 'Delete Account'],
  ['/account', 'Cancel Subscription'],
  ['/faqs', 'Open menu'],
])('on %s, the dialog behind "%s" does too', async (path, name) => {
  const page = await open(stack, { user: home, path, width: 320 });
  await page.getByRole('banner').locator('[aria-haspopup=menu]').waitFor();
  await page.getByRole('button', { name }).click();
  await page.locator('[role$=dialog]').waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
  if (process.env.SCREENSHOTS) await photograph(page, name);
});
