import { isInternal, routes, type Route } from '@larder/contracts';
import {
  ApiClient,
  callRoute,
  newHousehold,
  newSubscriber,
  newUser,
  OFFERED_ROUTES,
  sampleOf,
  startStack,
} from '@larder/tools/testing';

// Its own, since it resets the test accounts and makes admins.
const stack = await startStack();
afterAll(() => stack.stop());

// Stated apart from the route table, so that a route which declares too little fails here.
const PUBLIC =
  /^\/api\/(site|user|register|login|logout|password-reset.*|verify-email|newsletter.*|contact|ingredients|openapi\.json|checkout\/guest|shared-lists\/.*|subscription\/(plans|webhook))$/;
const ADMIN = /^\/api\/(admin\/|setup-test-accounts)/;
const FREE = /^(\w+ \/api\/(account|subscription|food-tags)|(get|delete) .*\/share$)/;

/** Where a sound call is turned down for a reason other than who makes it. */
const TURNED_DOWN = {
  resetPassword: 400,
  verifyEmail: 400,
  confirmNewsletter: 400,
  unsubscribeFromNewsletter: 400,
  enableTotp: 400,
  stripeWebhook: 400,
  findCheckout: 404,
  orderGroceries: 503,
};
/** The state of the caller's own account decides between these and success. */
const MAY_CONFLICT = /^\/api\/(subscription\/|account\/(totp|recovery-codes))/;

function expectedStatus(name: string, route: Route, role: string, isOwned: boolean) {
  const { method, path } = route;
  if (role === 'foreign' && method !== 'get' && name !== 'stripeWebhook') return 403;
  if (!PUBLIC.test(path)) {
    if (role === 'anonymous') return 401;
    if (ADMIN.test(path) && role !== 'admin') return 403;
    if (role === 'unpaid' && !FREE.test(`${method} ${path}`)) return 402;
    if (isOwned && role !== 'owner' && role !== 'foreign') return 404;
  }
  return TURNED_DOWN[name] ?? route.status ?? 200;
}

async function newAdmin() {
  const user = await newUser(stack);
  await stack.sql(`update identity.users set role = 'admin' where user_id = $1`, [user.id]);
  return user;
}

async function newStrangers() {
  const [unpaid, another, admin] = await Promise.all([
    newUser(stack),
    newSubscriber(stack),
    newAdmin(),
  ]);
  return {
    anonymous: { api: new ApiClient(stack.url), password: 'no password' },
    unpaid,
    another,
    admin,
  };
}

let home;
let strangers;

test.each(OFFERED_ROUTES)('%s answers each role as it should', async (name, route) => {
  const [owner, others] = await Promise.all([
    (home ??= newHousehold(stack)),
    (strangers ??= newStrangers()),
  ]);
  if (route.method !== 'get' && !ADMIN.test(route.path)) home = undefined;
  if (route.method !== 'get' && /^\/api\/(account|log|register|checkout)/.test(route.path))
    strangers = undefined;

  const actual = {};
  const expected = {};
  for (const [role, { api, password }] of Object.entries<any>({
    ...others,
    foreign: owner,
    owner,
  })) {
    const sample = sampleOf(name, owner, password);
    const headers = role === 'foreign' ? { origin: 'https://elsewhere.example' } : undefined;
    const { status } = await callRoute(api, name, sample, headers);
    expected[role] = expectedStatus(name, route, role, Boolean(sample.owned));
    const isConflict = status === 409 && expected[role] === 200 && MAY_CONFLICT.test(route.path);
    actual[role] = isConflict ? 200 : status;
  }
  expect(actual).toEqual(expected);
});

test('no internal route is reached through the gateway, nor a service without it', async () => {
  const { api } = await newAdmin();
  const headers = { 'x-larder-principal': 'forged' };
  for (const route of Object.values<Route>(routes).filter(({ service }) => service !== 'gateway')) {
    const call = (client: ApiClient) =>
      client.request(route.method.toUpperCase(), route.path.replace(/:\w+/g, '1'), undefined, {
        headers,
      });
    expect([route.path, (await call(new ApiClient(stack.urls[route.service]))).status]).toEqual([
      route.path,
      401,
    ]);
    if (isInternal(route))
      expect([route.path, (await call(api)).status]).toEqual([route.path, 404]);
  }
});
