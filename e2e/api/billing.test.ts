import { signEvent } from '@larder/tools/stand-ins/stripe/events.ts';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import { ApiClient, eventually, newUser, readMail, sharedStack } from '@larder/tools/testing';

const DAY_MS = 86_400_000;
const MONTHLY = { priceId: 'price_monthly' };
const ANNUAL = { priceId: 'price_annual' };

const stack = await sharedStack();
const stripe = stripeControls(stack);

const statusOf = async (api) => (await api.get('/api/subscription/status')).body;
const reaches = (api, state) =>
  eventually(async () => expect(await statusOf(api)).toMatchObject(state));
const checkOut = (api, plan = MONTHLY) => api.post('/api/subscription/create-checkout', plan);
const paywall = async (api) => (await api.get('/api/meal-plans')).status;
const charges = async (id) =>
  (await stripe.customer(id)).invoices.map((invoice) => invoice.amount_due);
const deliver = (event, secret = stack.env.STRIPE_WEBHOOK_SECRET!) => {
  const { body, headers } = signEvent(event, secret);
  return new ApiClient(stack.url).post('/api/subscription/webhook', body, { headers });
};
const storedEvents = (user) =>
  stack.sql('select * from billing.webhook_events where user_id = $1', [user.id]);

const reminders = async ({ email }) =>
  (await readMail(stack, email)).filter(({ subject }) => subject.includes('trial ends'));

async function trialist(tier?) {
  const user = await newUser(stack);
  return { ...user, atStripe: await stripe.subscribe(user.api, tier) };
}

async function payer(tier?) {
  const user = await trialist(tier);
  await stripe.customer(user.atStripe, { advanceDays: 14 });
  await reaches(user.api, { status: 'active' });
  return user;
}

describe('checkout', () => {
  test('lists the plans to anyone', async () => {
    const { body } = await new ApiClient(stack.url).get('/api/subscription/plans');
    expect(body).toMatchObject([
      { id: 'price_monthly', price: 6.99, interval: 'month' },
      { id: 'price_annual', price: 69.99, interval: 'year' },
    ]);
  });

  test('starts a 14-day trial by webhook alone, and only once the card is given', async () => {
    const { api, id, email } = await newUser(stack);
    const { body } = await api.post('/api/subscription/create', ANNUAL);
    expect(body).toMatchObject({ clientSecret: null, redirectUrl: body.url });
    expect((await api.post('/api/subscription/sync')).body).toMatchObject({
      status: 'pending',
      tier: 'annual',
    });
    expect(await paywall(api)).toBe(402);

    await stripe.pay(body);
    await reaches(api, { status: 'trialing', tier: 'annual', price: 69.99, trialAvailable: false });
    await eventually(async () => expect(await paywall(api)).toBe(200));
    expect((Date.parse((await statusOf(api)).endDate) - Date.now()) / DAY_MS).toBeCloseTo(14, 1);
    expect((await stripe.customer(body.sessionId)).customer).toMatchObject({
      email,
      metadata: { userId: String(id) },
    });
  });

  test('gives one subscription however many tabs are open', async () => {
    const { api } = await newUser(stack);
    const tabs = await Promise.all(
      [MONTHLY, ANNUAL, MONTHLY, ANNUAL, ANNUAL].map((plan) => checkOut(api, plan)),
    );
    await Promise.all(tabs.map(({ body }) => stripe.pay(body)));
    expect((await stripe.customer(tabs[0].body.sessionId)).subscriptions).toHaveLength(1);
    expect(await checkOut(api)).toMatchObject({
      status: 409,
      body: { code: 'already_subscribed' },
    });
  });

  test('returns to an open checkout, for its owner alone and until it expires', async () => {
    const [{ api }, other] = await Promise.all([newUser(stack), newUser(stack)]);
    const { body } = await checkOut(api);
    await checkOut(other.api);
    const find = (client, id = body.sessionId) =>
      client.get(`/api/subscription/get-client-secret?sessionId=${id}`);
    expect((await checkOut(api)).body).toEqual(body);
    expect((await find(api)).body.url).toBe(body.url);
    expect((await find(other.api)).status).toBe(404);
    expect((await find(api, 'cs_test_unknown')).status).toBe(404);
    expect(await find(api, 'sub_1')).toMatchObject({
      status: 400,
      body: { message: 'Invalid session ID format' },
    });

    await stripe.customer(body.sessionId, { advanceDays: 1 });
    expect((await find(api)).status).toBe(404);
    expect((await checkOut(api)).body.sessionId).not.toBe(body.sessionId);
  });

  test('charges a returning customer at once', async () => {
    const { api, atStripe } = await trialist();
    await api.post('/api/subscription/cancel');
    await stripe.customer(atStripe, { advanceDays: 15 });
    await stripe.subscribe(api);
    expect(await statusOf(api)).toMatchObject({ status: 'active', isEnding: false });
    expect(await charges(atStripe)).toEqual([699, 0]);
  });

  test('signs a guest in, and goes on with the same account when repeated', async () => {
    const taken = await newUser(stack);
    const user = {
      username: `g_${taken.username}`,
      email: `g_${taken.email}`,
      password: taken.password,
    };
    const api = new ApiClient(stack.url);
    const asGuest = (client, details, plan = 'annual') =>
      client.post('/api/checkout/guest', { user: details, plan });
    expect((await asGuest(api, user, 'admin')).status).toBe(400);

    const first = await asGuest(api, user);
    expect((await api.get('/api/user')).body).toMatchObject({
      username: user.username,
      subscriptionStatus: 'pending',
    });
    expect((await asGuest(api, user)).body.sessionId).toBe(first.body.sessionId);

    const stranger = new ApiClient(stack.url);
    expect((await asGuest(stranger, user)).body.fields).toHaveProperty('username');
    expect(stranger.cookies.size).toBe(0);
  });
});

describe('changing plan', () => {
  const preview = async (api, { priceId }) =>
    (await api.get(`/api/subscription/change-preview?priceId=${priceId}`)).body;
  const change = (api, plan, dueNow) => api.post('/api/subscription/change', { ...plan, dueNow });

  test('keeps a trial going', async () => {
    const { api, atStripe } = await trialist();
    const { endDate } = await statusOf(api);
    expect(await preview(api, ANNUAL)).toEqual({ dueNow: 0, credit: 0, trialEndDate: endDate });
    expect((await change(api, ANNUAL, 0)).body).toMatchObject({
      status: 'trialing',
      tier: 'annual',
      endDate,
    });
    await stripe.customer(atStripe, { advanceDays: 14 });
    expect(await charges(atStripe)).toEqual([6999, 0]);
  });

  test('charges what was shown, once, and never more', async () => {
    const { api, atStripe } = await payer();
    expect((await preview(api, ANNUAL)).dueNow).toBe(63);
    // In a month of any length, the credit for the rest stays on one cent for the next half hour.
    await stripe.customer(atStripe, { advanceDays: 9 });
    expect((await change(api, ANNUAL, 63)).body.code).toBe('price_changed');

    const { dueNow } = await preview(api, ANNUAL);
    const clicks = await Promise.all([change(api, ANNUAL, dueNow), change(api, ANNUAL, dueNow)]);
    expect(clicks.map(({ body }) => body.tier)).toEqual(['annual', 'annual']);
    expect(await charges(atStripe)).toEqual([Math.round(dueNow * 100), 699, 0]);
  });

  test('turns an unused year into credit', async () => {
    const { api, atStripe } = await payer('annual');
    expect(await preview(api, MONTHLY)).toMatchObject({ dueNow: 0, credit: 63 });
    await change(api, MONTHLY, 0);
    await stripe.customer(atStripe, { advanceDays: 32 });
    expect(await charges(atStripe)).toEqual([0, 0, 6999, 0]);
  });

  test('keeps the old plan and its access when the card declines', async () => {
    const { api, atStripe } = await payer();
    await stripe.customer(atStripe, { card: 'declines' });
    expect(await change(api, ANNUAL, 70)).toMatchObject({
      status: 422,
      body: { code: 'payment_failed' },
    });
    expect(await statusOf(api)).toMatchObject({ status: 'active', tier: 'monthly' });
  });
});

describe('canceling', () => {
  test.each(['Larder', 'the portal'])('in %s can be undone', async (where) => {
    const { api, atStripe } = await payer();
    if (where === 'Larder') await api.post('/api/subscription/cancel');
    else await stripe.customer(atStripe, { inPortal: 'cancel' });
    await reaches(api, { status: 'active', isEnding: true });
    expect((await api.post('/api/subscription/resume')).body.isEnding).toBe(false);
    const { subscriptions } = await stripe.customer(atStripe, { advanceDays: 32 });
    expect(subscriptions[0].subscription.status).toBe('active');
  });

  test('an unpaid period ends it at once, and nothing is collected later', async () => {
    const { api, atStripe } = await trialist();
    await stripe.customer(atStripe, { card: 'declines', advanceDays: 14 });
    expect((await api.post('/api/subscription/cancel')).body.status).toBe('canceled');
    const { invoices } = await stripe.customer(atStripe, { card: 'works', advanceDays: 60 });
    expect(
      invoices.filter(({ status, amount_due }) => status === 'paid' && amount_due > 0),
    ).toEqual([]);
    expect((await api.post('/api/subscription/resume')).status).toBe(409);
  });
});

describe('webhooks', () => {
  async function heldEvent() {
    const user = await newUser(stack);
    const { body } = await checkOut(user.api);
    await stripe.customer(body.sessionId, { holdsEvents: true });
    await stripe.pay(body);
    const [event] = (await stripe.customer(body.sessionId)).events;
    return { user, event };
  }

  test('a bad signature gets 400 and changes nothing', async () => {
    const { user, event } = await heldEvent();
    const secret = stack.env.STRIPE_WEBHOOK_SECRET!;
    const { body, headers } = signEvent(event, secret);
    const post = (text, sent) =>
      user.api.post('/api/subscription/webhook', text, { headers: sent });
    const refused = [
      await deliver(event, 'whsec_another'),
      await post(body, {}),
      await post('', headers),
      await post(JSON.stringify(event), headers),
      await post(body.replace('trialing', 'active'), headers),
      await post(body, signEvent(event, secret, Math.floor(Date.now() / 1000) - 600).headers),
    ];
    expect(refused.map(({ status }) => status)).toEqual(Array(6).fill(400));
    expect(await storedEvents(user)).toEqual([]);
    expect((await statusOf(user.api)).status).toBe('pending');
  });

  test('an event is stored once before it is acknowledged, and its object is not believed', async () => {
    const { user, event } = await heldEvent();
    Object.assign(event.data.object, { status: 'active' });
    const replies = await Promise.all([deliver(event), deliver(event), deliver(event)]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await storedEvents(user)).toHaveLength(1);
    await reaches(user.api, { status: 'trialing' });
  });

  test("other events, and other products' customers, are acknowledged", async () => {
    const event = {
      id: 'evt_other',
      object: 'event',
      created: 1,
      data: { object: { customer: 'cus_other' } },
    };
    for (const type of ['charge.succeeded', 'invoice.paid'])
      expect((await deliver({ ...event, type })).status).toBe(200);
    expect(await stack.sql(`select from billing.webhook_events where id = 'evt_other'`)).toEqual(
      [],
    );
  });
});

test('one reminder comes three days before the first charge, and none if the trial is canceled', async () => {
  const [staying, leaving] = await Promise.all([trialist('annual'), trialist()]);
  const remindedOf = async ({ id }) =>
    (await stack.sql('select reminded_of from billing.subscriptions where user_id = $1', [id]))[0]
      .reminded_of;

  await leaving.api.post('/api/subscription/cancel');
  expect(await remindedOf(staying)).toBeNull();

  for (const { atStripe } of [leaving, staying])
    await stripe.customer(atStripe, { advanceDays: 11 });
  await eventually(async () => expect((await reminders(staying))[0].text).toContain('$69.99'));
  await stripe.customer(staying.atStripe, { inPortal: 'resume' });
  await eventually(async () => {
    const events = [...(await storedEvents(staying)), ...(await storedEvents(leaving))];
    expect(
      events.filter(({ type, applied_at }) => applied_at && /updated|will_end/.test(type)),
    ).toHaveLength(4);
    expect(
      await stack.sql(`select from billing.outbox where data->'payload'->>'userId' = $1`, [
        staying.id,
      ]),
    ).toEqual([]);
  });
  expect(await reminders(staying)).toHaveLength(1);
  expect(await remindedOf(leaving)).toBeNull();
});

test('changing plan after the reminder sends another, with the new price', async () => {
  const user = await trialist();
  const amounts = async () => (await reminders(user)).map(({ text }) => /\$\d+\.\d+/.exec(text)[0]);
  await stripe.customer(user.atStripe, { advanceDays: 11 });
  await eventually(async () => expect(await amounts()).toEqual(['$6.99']));

  await user.api.post('/api/subscription/change', { ...ANNUAL, dueNow: 0 });
  await eventually(async () => expect(await amounts()).toEqual(['$69.99', '$6.99']));
});

describe('deleting an account', () => {
  test('ends its subscription, which the export showed', async () => {
    const user = await payer();
    const { data } = (await user.api.get('/api/account/export')).body;
    expect(data.billing.subscriptions).toMatchObject([{ status: 'active', price_cents: 699 }]);
    await user.api.delete('/api/account', { password: user.password });
    await eventually(async () =>
      expect(
        await stack.sql('select from billing.subscriptions where user_id = $1', [user.id]),
      ).toEqual([]),
    );
    expect(await stripe.customer(user.atStripe)).toMatchObject({
      deleted: true,
      subscriptions: [{ subscription: { status: 'canceled' } }],
    });
  });

  test('closes a checkout left open in another tab', async () => {
    const { api, password } = await newUser(stack);
    const { body } = await checkOut(api);
    await api.delete('/api/account', { password });
    await eventually(async () =>
      expect((await stripe.customer(body.sessionId)).deleted).toBe(true),
    );
    expect(await stripe.pay(body)).toBe(false);
  });
});
