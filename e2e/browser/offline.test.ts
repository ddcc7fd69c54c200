import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  browserForFile,
  eventually,
  makePlan,
  newSubscriber,
  sharedStack,
} from '@larder/tools/testing';
import {
  keepToasts,
  mealSection,
  planView,
  press,
  see,
  violationsInBothThemes,
} from './support/dashboard.ts';
import {
  boxOf,
  FIXED_PLAN,
  openNewList,
  showList,
  tickedBoxes,
  tickedOnServer,
} from './support/grocery-list.ts';
import { startWeakLink } from './support/weak-link.ts';

const stack = await sharedStack();
const browser = browserForFile();
const NO_SIGNAL = [/net::ERR_|status of 502|fetching the script/];
let link;

beforeEach(async () => {
  link = await startWeakLink(stack);
});
afterEach(() => link.stop());

const phone = (options = {}) => ({
  width: 375,
  proxy: link.proxy,
  allowErrors: NO_SIGNAL,
  request: { timeframe: 'custom-2' },
  ...options,
});
const untilInstalled = (page) =>
  eventually(async () => {
    expect(await page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
  });
const expectTicks = (page, count) =>
  eventually(async () => expect(await tickedBoxes(page).count()).toBe(count));
const idsOf = (items) => items.map(({ id }) => id).sort();

/** Everything that the site keeps on the device, apart from the app's own files. */
const keptOnDevice = (page) =>
  page.evaluate(async () => {
    const { indexedDB, localStorage, sessionStorage, caches } = globalThis;
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('larder'));
    const copies = await done(database.transaction('copies').objectStore('copies').getAll());
    const requests = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    const replies = requests.flat().filter(({ url }) => url.includes('/api/'));
    return JSON.stringify([
      ...copies,
      ...replies.map(({ url }) => url),
      ...Object.entries({ ...localStorage, ...sessionStorage }),
    ]);
  });

test('ticks do not come back: offline, after a reload, on a slow link, on a second device', async () => {
  const { user, plan, page } = await openNewList(
    browser,
    stack,
    phone({ serviceWorkers: 'allow' }),
  );
  const items = plan.groceryList.slice(0, 10);
  await untilInstalled(page);

  link.set('down');
  await page.context().setOffline(true);
  for (const item of items.slice(0, 5)) await boxOf(page, item).check();
  await page.getByLabel('Item to add').fill('Dish soap');
  await page.keyboard.press('Enter');
  await page.reload();
  await showList(page);
  await expectTicks(page, 5);
  await page.getByText('Offline. 6 changes saved on this device.').waitFor();
  const { dinner } = plan.days[0];
  await mealSection(page, 'Dinner').getByRole('button', { name: 'Recipe', exact: true }).click();
  await mealSection(page, 'Dinner').getByText(dinner.instructions[0]).waitFor();

  link.before = ({ method }) => sleep(method === 'PATCH' ? 700 : 0);
  link.set('up');
  await page.context().setOffline(false);
  for (const [index, item] of items.slice(5).entries()) {
    await boxOf(page, item).check();
    expect(await tickedBoxes(page).count()).toBe(6 + index);
  }
  await eventually(async () => expect(await tickedOnServer(user, plan)).toEqual(idsOf(items)));
  expect(await tickedBoxes(page).count()).toBe(10);

  const second = await browser.open(stack, { user, path: '/dashboard' });
  await showList(second);
  await expectTicks(second, 10);
  await second.getByRole('checkbox', { name: 'Dish soap' }).waitFor();
  await boxOf(second, items[0]).uncheck();
  await expectTicks(page, 9);
});

test('the app opens on a connection that hangs, merges per item, and takes a new release', async () => {
  const { user, plan, page } = await openNewList(
    browser,
    stack,
    phone({ serviceWorkers: 'allow' }),
  );
  const [mine, theirs, later] = plan.groceryList;
  await untilInstalled(page);

  link.set('hanging');
  await page.reload();
  await showList(page);
  await boxOf(page, mine).check();
  await boxOf(page, later).check();
  await user.api.patch(`/api/meal-plans/${plan.id}/list`, {
    ticks: [{ itemId: theirs.id, ticked: true }],
  });
  await user.api.post('/api/meal-plans', { id: plan.id, name: 'Renamed meanwhile' });
  link.set('up');
  await expectTicks(page, 3);
  await page.getByText('Renamed meanwhile').first().waitFor();
  await eventually(async () => {
    expect(await tickedOnServer(user, plan)).toEqual(idsOf([mine, theirs, later]));
  });

  const shell = await (await fetch(`${stack.url}/pages/shell.html`)).text();
  const nextShell = shell.replace('<body>', '<body data-release="next">');
  const [digest, nextDigest] = [shell, nextShell].map((html) => hash('sha256', html, 'base64'));
  link.rewrites = {
    '/service-worker.js': (script) => script.replaceAll(digest, nextDigest),
    '/pages/shell.html': () => nextShell,
  };
  await keepToasts(page);
  await page.evaluate(() => globalThis.document.dispatchEvent(new Event('visibilitychange')));
  await page.getByRole('button', { name: 'Reload' }).click();
  await page.locator('body[data-release=next]').waitFor();
  await showList(page);
  await expectTicks(page, 3);
  expect((await page.goto('/pricing')).fromServiceWorker()).toBe(false);
});

test('an untick made while the tick is still on its way wins', async () => {
  const { user, plan, page } = await openNewList(browser, stack, phone());
  const [slip, marker] = plan.groceryList;
  const [departure, arrival] = [Promise.withResolvers(), Promise.withResolvers()];
  link.before = ({ method }) => {
    if (method !== 'PATCH') return;
    departure.resolve();
    return arrival.promise;
  };
  await boxOf(page, slip).check();
  await departure.promise;
  await boxOf(page, slip).uncheck();
  await boxOf(page, marker).check();
  arrival.resolve();
  await eventually(async () => expect(await tickedOnServer(user, plan)).toEqual([marker.id]));
  await expectTicks(page, 1);
});

test("logging out leaves nothing on the device or in another tab, and a new session gets no one else's copy", async () => {
  const { user, plan, page } = await openNewList(browser, stack, phone({ width: 1280 }));
  await boxOf(page, plan.groceryList[0]).check();
  await eventually(async () => {
    expect(await keptOnDevice(page)).toContain(plan.groceryList[0].id);
  });

  // Another person's session replaces the first with no logout, as after an expiry.
  const other = await newSubscriber(stack);
  await makePlan(other.api, { ...FIXED_PLAN, timeframe: 'daily' });
  const otherTab = await page.context().newPage();
  await page
    .context()
    .addCookies([...other.api.cookies].map(([name, value]) => ({ name, value, url: stack.url })));
  await otherTab.goto('/dashboard');
  await planView(otherTab).waitFor();
  await page.getByRole('heading', { name: `Welcome back, ${other.username}` }).waitFor();
  await eventually(async () => {
    const kept = await keptOnDevice(page);
    expect(kept).toContain(other.username);
    expect(kept).not.toContain(`"ownerId":${user.id},`);
  });

  await otherTab.getByRole('button', { name: 'User menu' }).click();
  await otherTab.getByRole('menuitem', { name: 'Log out' }).click();
  await Promise.all([page, otherTab].map((tab) => tab.waitForURL('/login')));
  expect(await keptOnDevice(page)).toBe('[]');
});

test('logging out sends unsent ticks first, and asks before it discards any', async () => {
  const { user, plan, page } = await openNewList(browser, stack, phone({ width: 1280 }));
  const [sent, discarded] = plan.groceryList;
  const logIn = () =>
    user.api.post('/api/login', { username: user.username, password: user.password });
  const dropTicks = (tab) =>
    tab.route('**/list', (route) =>
      route.request().method() === 'PATCH' ? route.abort() : route.fallback(),
    );
  const question = (tab) => tab.getByRole('alertdialog', { name: 'Discard 1 unsent change?' });

  await dropTicks(page);
  await boxOf(page, sent).check();
  await page.getByRole('button', { name: 'User menu' }).click();
  await page.getByRole('menuitem', { name: 'Log out' }).click();
  await see(question(page), 'only on this device');
  expect(await violationsInBothThemes(page)).toEqual([]);
  await press(question(page), 'Stay logged in');
  expect(await tickedOnServer(user, plan)).toEqual([]);
  // No list is open on this page, so nothing but logging out sends the tick.
  await page.goto('/account');
  await page.unrouteAll({ behavior: 'wait' });
  await press(page, 'Sign Out');
  await page.waitForURL('/login');
  await logIn();
  expect(await tickedOnServer(user, plan)).toEqual([sent.id]);

  const other = await browser.open(stack, phone({ user, path: '/dashboard' }));
  await dropTicks(other);
  await showList(other);
  await boxOf(other, discarded).check();
  await press(other, 'Open menu');
  await press(other, 'Log out');
  await press(question(other), 'Discard and log out');
  await other.waitForURL('/login');
  expect(await keptOnDevice(other)).toBe('[]');
  await logIn();
  expect(await tickedOnServer(user, plan)).toEqual([sent.id]);
});

test('a public page can be installed from, but downloads neither the worker nor the app', async () => {
  const page = await browser.open(stack, { proxy: link.proxy, serviceWorkers: 'allow' });
  await page.waitForLoadState('networkidle');
  expect(link.paths).toContain('/');
  expect(link.paths.filter((path) => /service-worker|dashboard|grocery-list/.test(path))).toEqual(
    [],
  );

  const href = await page.locator('link[rel=manifest]').getAttribute('href');
  const manifest = await (await fetch(stack.url + href)).json();
  expect(manifest).toMatchObject({ start_url: '/dashboard', display: 'standalone' });
  for (const { src, sizes } of manifest.icons) {
    const png = Buffer.from(await (await fetch(stack.url + src)).arrayBuffer());
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
