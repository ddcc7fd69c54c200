import { PRINCIPAL_HEADER, createPrincipals } from '@larder/service-kit';
import { Random } from '@larder/solver';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import { signEvent } from '@larder/tools/stand-ins/stripe/events.ts';
import { ApiClient, eventually, startStack } from '@larder/tools/testing';

const HISTORIES = process.env.VERIFY === '1' ? 1000 : 30;
const STEPS = 7;
const AT_ONCE = 8;
const TIERS = ['monthly', 'annual'];

const stack = await startStack({ only: ['billing'] });
afterAll(() => stack.stop());

const stripe = stripeControls(stack);
const billing = new ApiClient(stack.urls.billing);
const principals = createPrincipals(stack.env.PRINCIPAL_SECRET!);
const seen = { delivered: 0, duplicated: 0, lost: 0 };

/** Stands where the gateway does, since a thousand registrations would only time the password hash. */
async function call(userId, method, path, body?, headers = {}) {
  const caller = { userId, role: 'admin', sessionId: 'history' } as const;
  const principal = await principals.sign({ caller, internal: true });
  const reply = await billing.request<any>(method, path, body, {
    headers: { ...headers, [PRINCIPAL_HEADER]: principal },
  });
  if (![200, 409, 422].includes(reply.status))
    throw new Error(`Seed ${userId}: ${path} answered ${reply.text}`);
  return reply;
}

const readReport = async () => (await call(0, 'GET', '/api/admin/billing')).body;

async function deliver(event) {
  const { body, headers } = signEvent(event, stack.env.STRIPE_WEBHOOK_SECRET!);
  await call(0, 'POST', '/api/subscription/webhook', body, headers);
}

/** One customer's life. The seed is also the user's id. */
async function live(seed: number) {
  const random = new Random(seed);
  const chance = (share) => random.next() < share;
  const post = (action, body?) => call(seed, 'POST', `/api/subscription/${action}`, body);
  const openTab = async () =>
    (await call(seed, 'POST', '/internal/checkouts', { tier: random.pick(TIERS), email: null }))
      .body;

  const tabs = [await openTab()];
  const id = tabs[0].sessionId;
  const inFlight: any[] = [];
  const lossRate = random.pick([0, 0.3, 1, 0]);
  const atStripe = async (controls = {}) => {
    const customer = await stripe.customer(id, controls);
    inFlight.push(...customer.events);
    return customer;
  };
  await atStripe({ holdsEvents: true, afterRetries: random.pick(['canceled', 'unpaid']) });

  async function deliverSome(count: number) {
    const batch = Array.from(
      { length: count },
      () => inFlight.splice(random.below(inFlight.length), 1)[0],
    );
    const arriving = batch.filter(() => !chance(lossRate));
    const twice = arriving.filter(() => chance(0.2));
    inFlight.push(...arriving.filter(() => chance(0.1)).map((event) => ({ ...event })));
    seen.lost += batch.length - arriving.length;
    seen.delivered += arriving.length;
    seen.duplicated += twice.length;
    await Promise.all([...arriving, ...twice].map(deliver));
  }

  // Tabs stay open for ever, and the user pays in all of them while opening more.
  async function subscribe() {
    const payAll = () => Promise.all(tabs.filter(({ url }) => url).map(stripe.pay));
    const [opened] = await Promise.all([
      Promise.all([openTab(), openTab()]),
      chance(0.5) && payAll(),
    ]);
    tabs.push(...opened);
    if (chance(0.9)) await payAll();
    if (chance(0.3)) await post('sync');
  }
  const wait = () => atStripe({ advanceDays: random.pick([1, 11, 14, 20, 31, 45]) });
  const actions = [
    subscribe,
    wait,
    wait,
    wait,
    () => post('cancel'),
    () => post('resume'),
    () => post('change', { priceId: `price_${random.pick(TIERS)}`, dueNow: 70 }),
    () => atStripe({ inPortal: random.pick(['cancel', 'resume']) }),
    () => atStripe({ card: 'declines', advanceDays: random.pick([0, 15]) }),
    () => atStripe({ card: 'works' }),
  ];

  await subscribe();
  for (let step = 0; step < STEPS; step++)
    await Promise.all([deliverSome(random.below(inFlight.length + 1)), random.pick(actions)()]);
  if (chance(0.3)) await subscribe();
  // However the races above went, this leaves something for reconciliation to find.
  if (lossRate === 1) await atStripe({ advanceDays: 32 });
  const { subscriptions } = await atStripe();
  while (inFlight.length > 0) await deliverSome(inFlight.length);
  return { seed, lossRate, subscriptions: subscriptions.map((record) => record.subscription) };
}

function expectedRow({ seed, subscriptions: [latest] }) {
  if (!latest) return { user_id: seed, status: 'pending', subscription_id: null };
  const [{ price, current_period_end }] = latest.items.data;
  const hasEnded = latest.status === 'canceled';
  return {
    user_id: seed,
    subscription_id: latest.id,
    status: latest.status,
    tier: price.lookup_key.replace('price_', ''),
    price_cents: price.unit_amount,
    is_ending: !hasEnded && latest.cancel_at !== null,
    end_date: new Date(1000 * (hasEnded ? latest.ended_at : current_period_end)),
  };
}

const rowsOf = (histories) =>
  stack.sql('select * from billing.subscriptions where user_id = any($1) order by user_id', [
    histories.map(({ seed }) => seed),
  ]);

test(`${HISTORIES} histories with shuffled, duplicated and lost webhooks end on Stripe's state`, async () => {
  // The reconciliation that runs at the start must not repair what this test means to lose.
  await eventually(async () =>
    expect((await readReport()).reconciliation.finishedAt).not.toBeNull(),
  );
  const seeds = Array.from({ length: HISTORIES }, (_, index) => index + 1).values();
  const histories: Awaited<ReturnType<typeof live>>[] = [];
  await Promise.all(
    Array.from({ length: AT_ONCE }, async () => {
      for (const seed of seeds) histories[seed - 1] = await live(seed);
    }),
  );
  await eventually(async () => expect((await readReport()).pendingWebhooks).toBe(0));

  // Where nothing was lost, webhooks alone must be enough.
  const lossless = histories.filter(({ lossRate }) => lossRate === 0);
  expect(await rowsOf(lossless)).toMatchObject(lossless.map(expectedRow));

  const before = await rowsOf(histories);
  const { body: report } = await call(0, 'POST', '/api/admin/billing/reconcile');
  const after = await rowsOf(histories);
  expect(after).toMatchObject(histories.map(expectedRow));

  const stateOf = ({ reminded_of, reminded_cents, ...state }: any) => JSON.stringify(state);
  const repaired = after.filter((row, index) => stateOf(row) !== stateOf(before[index])).length;
  expect(repaired).toBeGreaterThan(0);
  expect(report).toMatchObject({
    mismatchCount: repaired,
    reconciliation: { checked: HISTORIES, failed: 0 },
  });

  const counted = await stack.sql(
    `select status, count(*)::int, sum(price_cents / case tier when 'annual' then 12.0 else 1 end) as cents
     from billing.subscriptions group by status order by count desc, status`,
  );
  expect(report.subscribers).toEqual(counted.map(({ status, count }) => ({ status, count })));
  const activeCents = Number(counted.find(({ status }) => status === 'active')?.cents ?? 0);
  expect(report.monthlyRevenue).toBe(Math.round(activeCents) / 100);

  for (const { subscriptions } of histories) {
    expect(subscriptions.filter(({ trial_end }) => trial_end).length).toBe(
      Math.min(1, subscriptions.length),
    );
    subscriptions.slice(1).forEach((earlier, index) => {
      expect(earlier.status).toBe('canceled');
      expect(earlier.ended_at).toBeLessThanOrEqual(subscriptions[index].created);
    });
  }
  const returned = histories.filter(({ subscriptions }) => subscriptions.length > 1).length;
  if (process.env.VERIFY === '1') {
    expect(returned).toBeGreaterThan(0);
    console.info(
      JSON.stringify({
        ...seen,
        lossless: lossless.length,
        repaired,
        returned,
        subscribers: report.subscribers,
      }),
    );
  }
});
