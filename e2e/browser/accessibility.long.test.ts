import {
  browserForFile,
  callRoute,
  newHousehold,
  sampleOf,
  screenshot,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import { scrollsSideways, setTheme, violationsInBothThemes } from './support/dashboard.ts';

const isVerifying = process.env.VERIFY === '1';
const stack = await sharedStack();
const { open } = browserForFile();

const home = await newHousehold(stack, 'weekly');
for (const name of ['saveRecipe', 'addFavoritePlan', 'stockPantry', 'correctPrice'] as const) {
  await callRoute(home.api, name, sampleOf(name, home));
}
const users = { visitor: undefined, subscriber: home, admin: { api: await signInAdmin(stack) } };

const VIEWS = ['favorite-plans', 'favorite-recipes', 'meal-plans', 'recipes', 'pantry'];
const PAGES = Object.entries({
  visitor: [
    ...[
      '/',
      '/features',
      '/how-it-works',
      '/faqs',
      '/pricing',
      '/help-center',
      '/contact',
      '/terms',
      '/privacy',
    ],
    ...[
      '/login',
      '/register',
      '/forgot-password',
      '/reset-password#token=x',
      '/verify-email#token=x',
      '/newsletter/confirm#token=x',
    ],
    ...['/checkout/guest?plan=annual', '/no-such-page', '/list/:token'],
  ],
  subscriber: [
    '/dashboard',
    ...VIEWS.map((view) => `/dashboard?view=${view}`),
    '/account',
    '/subscription/success',
  ],
  admin: ['/admin/tools'],
}).flatMap(([role, paths]) => paths.map((path) => [path, role]));

// 640 px is a desktop window at 200% zoom.
const NARROW_WIDTHS = [640, 320];

test.each(PAGES.filter((_page, index) => isVerifying || index % 7 === 0))(
  '%s meets WCAG 2.2 AA in both themes, and never scrolls sideways',
  async (path, role) => {
    const page = await open(stack, {
      user: users[role],
      path: path.replace(':token', home.shareToken!),
      allowErrors: [/status of 404.*no-such-page/],
    });
    await page.getByRole('heading', { level: 1 }).waitFor();
    await page.waitForFunction(() => !document.querySelector('main :is(.animate-spin, .skeleton)'));
    expect(await violationsInBothThemes(page)).toEqual([]);
    for (const width of NARROW_WIDTHS) {
      await page.setViewportSize({ width, height: 800 });
      expect([width, await scrollsSideways(page)]).toEqual([width, false]);
    }
    expect(await violationsInBothThemes(page)).toEqual([]);

    for (const width of process.env.SCREENSHOTS ? [375, 1280] : []) {
      await page.setViewportSize({ width, height: 800 });
      for (const theme of ['light', 'dark']) {
        await setTheme(page, theme);
        await screenshot(page, `pages/${path.replace(/\W+/g, '-')}-${width}-${theme}`);
      }
    }
  },
);

test.each([
  ['/account', 'Edit Profile'],
  ['/account', 'Change Password'],
  ['/account', 'Delete Account'],
  ['/faqs', 'Open menu'],
])('on %s, the dialog behind "%s" does too', async (path, name) => {
  const page = await open(stack, { user: home, path, width: 320 });
  await page.getByRole('banner').locator('[aria-haspopup=menu]').waitFor();
  await page.getByRole('button', { name }).click();
  await page.getByRole('dialog').waitFor();
  expect(await violationsInBothThemes(page)).toEqual([]);
  expect(await scrollsSideways(page)).toBe(false);
});
