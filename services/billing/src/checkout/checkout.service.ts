import { randomUUID } from 'node:crypto';
import {
  PLAN_BY_TIER,
  TRIAL_DAYS,
  isInGoodStanding,
  isLive,
  type Checkout,
  type Tier,
} from '@larder/contracts';
import { conflict, notFound } from '@larder/service-kit';
import type Stripe from 'stripe';
import type { Dependencies } from '../dependencies.ts';
import { requirePriceId } from '../stripe/catalog.ts';
import { isMissing, unlessMissing } from '../stripe/client.ts';
import type { Subscriber } from '../subscriptions/subscriber.ts';
import { markPending } from '../subscriptions/subscription.store.ts';
import { refuseTestAccount } from '../subscriptions/test-subscriptions.ts';
import { expireCheckouts, listOpenCheckouts } from './open-checkouts.ts';

/** An open checkout is offered again only while there is time to fill it in. */
const MIN_TIME_LEFT_MS = 15 * 60_000;

const gone = () => notFound('This checkout was not found, or has expired.');

function describeCheckout({ id, url }: Stripe.Checkout.Session): Checkout {
  if (!url) throw gone();
  return { sessionId: id, clientSecret: null, redirectUrl: url, url };
}

/** The customer exists before the checkout does, so that every event can be traced to its user. */
async function bindCustomer(stripe: Stripe, { row, save }: Subscriber, email: string | null) {
  const details = { email: email ?? undefined, metadata: { userId: row.user_id } };
  try {
    if (row.customer_id) return (await stripe.customers.update(row.customer_id, details)).id;
  } catch (error) {
    // One deleted in the Dashboard is replaced. Under a wrong key, a subscriber's link must survive.
    if (!isMissing(error) || isLive(row.status)) throw error;
  }
  const { id } = await stripe.customers.create(details, { idempotencyKey: randomUUID() });
  await save({ customer_id: id, subscription_id: null });
  return id;
}

async function refuseSecondSubscription({ row, sync }: Subscriber) {
  await sync();
  if (!isLive(row.status)) return;
  throw conflict(
    isInGoodStanding(row.status)
      ? 'You already have a subscription.'
      : 'You already have a subscription. Settle or cancel it on your account page.',
    { code: 'already_subscribed' },
  );
}

/** Stripe would let two open checkouts start two subscriptions, so a customer never has two. */
export async function openCheckout(
  { stripe, config }: Dependencies,
  subscriber: Subscriber,
  { tier, email }: { tier: Tier; email: string | null },
) {
  const { row, trx } = subscriber;
  refuseTestAccount(row);
  await markPending(trx, row.user_id, tier);
  const customer = await bindCustomer(stripe, subscriber, email);
  await refuseSecondSubscription(subscriber);
  if (!row.has_subscribed) await subscriber.save({ tier });

  const price = await requirePriceId(stripe, PLAN_BY_TIER[tier]);
  const offer = () => (row.has_subscribed ? price : `${price} with trial`);
  const open = await listOpenCheckouts(stripe, customer);
  const same = open.find(
    ({ metadata, expires_at }) =>
      metadata?.offer === offer() && expires_at * 1000 - Date.now() > MIN_TIME_LEFT_MS,
  );
  if (same && open.length === 1) return describeCheckout(same);

  await expireCheckouts(stripe, open);
  // Another tab may have paid since the first look. From here on, none can.
  await refuseSecondSubscription(subscriber);
  const session = await stripe.checkout.sessions.create(
    {
      mode: 'subscription',
      customer,
      client_reference_id: String(row.user_id),
      line_items: [{ price, quantity: 1 }],
      allowed_payment_method_types: ['card'],
      payment_method_collection: 'always',
      metadata: { offer: offer() },
      subscription_data: {
        metadata: { userId: row.user_id },
        trial_period_days: row.has_subscribed ? undefined : TRIAL_DAYS,
      },
      success_url: `${config.PUBLIC_URL}/subscription/success?session_id={CHECKOUT_SESSION_ID}`,
      cancel_url: `${config.PUBLIC_URL}/pricing`,
    },
    { idempotencyKey: randomUUID() },
  );
  return describeCheckout(session);
}

export async function findCheckout(stripe: Stripe, { row }: Subscriber, sessionId: string) {
  if (!row.customer_id) throw gone();
  const session = await stripe.checkout.sessions.retrieve(sessionId).catch(unlessMissing);
  if (session?.customer !== row.customer_id) throw gone();
  return describeCheckout(session);
}
