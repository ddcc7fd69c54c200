import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import path from 'node:path';
import { emptyAccount } from '@larder/tools/stand-ins/stripe/account.ts';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import { stripeStandIn } from '@larder/tools/stand-ins/stripe/index.ts';
import { serveAccount } from '@larder/tools/stand-ins/stripe/server.ts';
import {
  ApiClient,
  bodyOf,
  eventually,
  newUser,
  readMail,
  signInAdmin,
  startStack,
  waitForLink,
} from '@larder/tools/testing';
import Stripe from 'stripe';

const stack = await startStack({
  only: ['gateway', 'identity', 'billing'],
  env: { STRIPE_CALLS_PER_HOUR: '20', METRICS_PORT: 'any' },
});
afterAll(() => stack.stop());

const stripe = stripeControls(stack);
const admin = await signInAdmin(stack);

const sdkFor = ({ STRIPE_SECRET_KEY, STRIPE_API_URL }: any) =>
  new Stripe(STRIPE_SECRET_KEY, {
    host: '127.0.0.1',
    port: new URL(STRIPE_API_URL).port,
    protocol: 'http',
  });
const statusOf = (api) => bodyOf<any>(api.get('/api/subscription/status'));
const reaches = (api, status) =>
  eventually(async () => expect((await statusOf(api)).status).toBe(status));
const report = () => bodyOf<any>(admin.get('/api/admin/billing'));
const reconcile = () => bodyOf<any>(admin.post('/api/admin/billing/reconcile'));
const drained = () => eventually(async () => expect((await report()).pendingWebhooks).toBe(0));

const run = (script, env) =>
  new Promise<{ failed: boolean; output: string }>((resolve) => {
    execFile(
      process.execPath,
      [`services/billing/src/${script}`],
      { env },
      (error, stdout, stderr) => resolve({ failed: Boolean(error), output: stdout + stderr }),
    );
  });

async function trialist(tier?) {
  const user = await newUser(stack);
  return { ...user, atStripe: await stripe.subscribe(user.api, tier) };
}

test('revenue counts active subscriptions, without trials and test accounts', async () => {
  await admin.post('/api/setup-test-accounts');
  for (const { api, atStripe } of [await trialist('monthly'), await trialist('annual')]) {
    await stripe.customer(atStripe, { advanceDays: 14 });
    await reaches(api, 'active');
  }
  await trialist();
  await newUser(stack);
  expect(await reconcile()).toMatchObject({
    monthlyRevenue: 12.82,
    subscribers: [
      { status: 'active', count: 2 },
      { status: 'pending', count: 1 },
      { status: 'trialing', count: 1 },
    ],
    mismatchCount: 0,
  });
});

test('a test account changes, cancels and resumes with Stripe down', async () => {
  const { accounts } = await bodyOf<any>(admin.post('/api/setup-test-accounts'));
  const api = new ApiClient(stack.url);
  await api.post('/api/login', accounts.at(-1));
  await stripe.setOutage(true);
  const replies = [
    await api.post('/api/subscription/change', { priceId: 'price_annual', dueNow: 0 }),
    await api.post('/api/subscription/cancel'),
    await api.post('/api/subscription/resume'),
    await api.post('/api/subscription/create-checkout', { priceId: 'price_annual' }),
  ];
  await stripe.setOutage(false);
  expect(replies.map(({ body }) => body)).toMatchObject([
    { status: 'trialing', tier: 'annual', price: 69.99 },
    { isEnding: true },
    { isEnding: false },
    { code: 'test_account' },
  ]);
});

test('the scheduled reconciliation reports what a lost event hid, and sends the reminder that was lost', async () => {
  const { id, email, atStripe } = await trialist();
  const { subscriptions } = await stripe.customer(atStripe, { holdsEvents: true });
  await eventually(async () =>
    expect(
      await stack.sql(
        'select from billing.webhook_events where user_id = $1 and applied_at is not null',
        [id],
      ),
    ).toHaveLength(3),
  );
  const trialEnd = Math.floor(Date.now() / 1000) + 2 * 86_400;
  await sdkFor(stack.env).subscriptions.update(subscriptions[0].subscription.id, {
    trial_end: trialEnd,
  });

  // Stopped first, or the old process might claim the run and take it along.
  await stack.kill('billing', 'SIGTERM');
  await stack.sql('update billing.reconciliation set due_at = now()');
  // The same restart serves the next test.
  await stack.sql(
    `update billing.subscriptions set end_date = now(), is_ending = (tier = 'monthly') where is_test`,
  );
  await stack.restart('billing');

  await eventually(async () =>
    expect((await readMail(stack, email)).map(({ text }) => text).join()).toContain(
      'charged $6.99',
    ),
  );
  expect((await report()).mismatches).toMatchObject([
    {
      userId: id,
      differences: [{ field: 'end_date', actual: new Date(trialEnd * 1000).toISOString() }],
    },
  ]);
});

test('test accounts renew, convert and end when their period does', () =>
  eventually(async () => {
    const rows = await stack.sql(
      'select status, end_date > now() as runs_on from billing.subscriptions where is_test order by user_id',
    );
    expect(rows).toEqual([
      { status: 'active', runs_on: true },
      { status: 'canceled', runs_on: false },
      { status: 'active', runs_on: true },
    ]);
  }));

test('a customer deleted in Stripe can subscribe again, without a second trial', async () => {
  const { api, atStripe } = await trialist();
  await sdkFor(stack.env).customers.del((await stripe.customer(atStripe)).customer.id);
  await reaches(api, 'canceled');
  await stripe.subscribe(api);
  expect((await statusOf(api)).status).toBe('active');
});

test('exports the lag of webhooks, their backlog and the mismatches', async () => {
  await drained();
  const { METRICS_PORT } = stack.child('billing').spec.options.env!;
  const { text } = await new ApiClient(`http://127.0.0.1:${METRICS_PORT}`).get('/metrics');
  expect(text).toMatch(/^larder_webhook_lag_seconds_count\S* [1-9]/m);
  expect(text).toMatch(/^larder_webhooks_pending\S* \d/m);
  expect(text).toMatch(/^larder_reconciliation_mismatches_total\S* 1$/m);
});

test("one user cannot spend Stripe's rate limit", async () => {
  const { api } = await newUser(stack);
  const replies = await Promise.all(
    Array.from({ length: 21 }, () => api.post('/api/subscription/sync')),
  );
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(1);
  expect((await api.get('/api/subscription/status')).status).toBe(200);
});

test('while Stripe is down subscribers keep access, and what was put off happens afterwards', async () => {
  const [staying, leaving] = [await trialist(), await trialist()];
  const newEmail = `new.${staying.email}`;
  const guest = new ApiClient(stack.url);
  const guestCheckout = () =>
    guest.post('/api/checkout/guest', {
      user: { username: 'guest', email: 'guest@example.com', password: staying.password },
      plan: 'monthly',
    });
  await drained();
  await stripe.setOutage(true);

  await stripe.customer(staying.atStripe, { advanceDays: 14 });
  for (const { api, email, password } of [leaving, staying]) {
    await api.post('/api/account/email', { email: `new.${email}`, password });
    await api.post('/api/verify-email', await waitForLink(stack, `new.${email}`, '/verify-email'));
  }
  await leaving.api.delete('/api/account', { password: leaving.password });
  const waiting = JSON.stringify(await stack.sql('select data from identity.outbox'));
  expect([newEmail, leaving.email].map((email) => waiting.includes(email))).toEqual([true, false]);
  const refused = [
    await staying.api.post('/api/subscription/cancel'),
    await guestCheckout(),
    await admin.post('/api/admin/billing/reconcile'),
  ];
  expect(refused.map(({ status }) => status)).toEqual([503, 503, 503]);
  await eventually(async () => expect((await report()).pendingWebhooks).toBeGreaterThan(0));
  expect((await staying.api.get('/api/user')).body).toMatchObject({
    subscriptionStatus: 'trialing',
  });

  await stripe.setOutage(false);
  await reaches(staying.api, 'active');
  expect((await guestCheckout()).status).toBe(200);
  await eventually(async () =>
    expect((await stripe.customer(leaving.atStripe)).deleted).toBe(true),
  );
  await eventually(async () =>
    expect((await stripe.customer(staying.atStripe)).customer.email).toBe(newEmail),
  );
  for (const secret of [
    stack.env.STRIPE_SECRET_KEY,
    stack.env.STRIPE_WEBHOOK_SECRET,
    staying.email,
  ])
    expect(stack.logs('billing')).not.toContain(secret);
});

test('a Stripe that never answers does not hold up status reads', async () => {
  const users = [await trialist(), await trialist(), await trialist()];
  await drained();
  const waiting: any[] = [];
  const silent = createServer((socket) => waiting.push(socket));
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  await stack.restart('billing', {
    STRIPE_API_URL: `http://127.0.0.1:${(silent.address() as AddressInfo).port}`,
    DATABASE_POOL_SIZE: '2',
  });

  const syncs = Promise.all(users.map(({ api }) => api.post('/api/subscription/sync')));
  await eventually(() => expect(waiting.length).toBeGreaterThanOrEqual(2));
  expect(await Promise.race([statusOf(users[0].api), syncs])).toMatchObject({ status: 'trialing' });
  silent.close();
  await stack.kill('billing');
  for (const socket of waiting) socket.destroy();
  await syncs;
});

test('production refuses the stand-in', async () => {
  const env = { ...stack.env, ...stack.envFor('billing'), NODE_ENV: 'production' };
  expect(await run('main.ts', env)).toEqual({
    failed: true,
    output: expect.stringContaining(
      'STRIPE_API_URL: is for the stand-in, which production cannot use',
    ),
  });
});

test('set-up makes each thing once, and replaces a price that differs from the advertised one', async () => {
  const account = emptyAccount();
  const server = await serveAccount(account);
  const env = {
    NODE_ENV: 'test',
    PUBLIC_URL: 'https://larder.example',
    STRIPE_SECRET_KEY: account.secretKey,
    STRIPE_API_URL: server.url,
  };
  try {
    const first = await run('set-up-stripe.ts', env);
    expect(first.output).toContain(`STRIPE_WEBHOOK_SECRET=${account.webhookEndpoints[0].secret}`);
    account.prices[0].unit_amount = 5999;
    expect((await run('set-up-stripe.ts', env)).failed).toBe(false);
  } finally {
    await server.stop();
  }
  expect(account).toMatchObject({
    products: [{ name: 'Larder' }],
    prices: [
      { lookup_key: 'price_annual', unit_amount: 6999, recurring: { interval: 'year' } },
      { lookup_key: null, unit_amount: 5999 },
      { lookup_key: 'price_monthly', unit_amount: 699, recurring: { interval: 'month' } },
    ],
    portalConfigurations: [{ active: true }],
    webhookEndpoints: [
      { url: 'https://larder.example/api/subscription/webhook', api_version: Stripe.API_VERSION },
    ],
  });
});

test("the stand-in's account survives a restart", async () => {
  const dataDir = path.join(stack.folder, 'restarted');
  mkdirSync(dataDir);
  const start = () =>
    stripeStandIn.start({
      host: '127.0.0.1',
      port: 0,
      secondPort: 0,
      publicUrl: stack.url,
      dataDir,
    });
  const first = await start();
  const { id } = await sdkFor(first.env).customers.create({ email: 'cook@example.com' });
  await first.stop();
  const second = await start();
  const customer = await sdkFor(second.env).customers.update(id, {}).finally(second.stop);
  expect(customer.email).toBe('cook@example.com');
  expect(second.env.STRIPE_WEBHOOK_SECRET).toBe(first.env.STRIPE_WEBHOOK_SECRET);
});
