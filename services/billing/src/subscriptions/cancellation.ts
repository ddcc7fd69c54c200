import { isInGoodStanding, isLive } from '@larder/contracts';
import { conflict } from '@larder/service-kit';
import type Stripe from 'stripe';
import type { Subscriber } from './subscriber.ts';

/** Returns Stripe's subscription, which a test account does not have. */
export async function requireLive({ row, sync }: Subscriber) {
  const subscription = await sync();
  if (!isLive(row.status))
    throw conflict('You have no subscription just now.', { code: 'not_subscribed' });
  return subscription;
}

export async function cancel(stripe: Stripe, subscriber: Subscriber) {
  const subscription = await requireLive(subscriber);
  if (!subscription) return subscriber.save({ is_ending: true });
  // An unpaid period has no access to keep, and must not be charged for later.
  if (!isInGoodStanding(subscription.status)) await stripe.subscriptions.cancel(subscription.id);
  else if (!subscriber.row.is_ending)
    await stripe.subscriptions.update(subscription.id, { cancel_at_period_end: true });
  await subscriber.sync();
}

export async function resume(stripe: Stripe, subscriber: Subscriber) {
  const subscription = await requireLive(subscriber);
  if (!subscription) return subscriber.save({ is_ending: false });
  if (!subscriber.row.is_ending) return;
  // Stripe wants the field that scheduled the end, and refuses both at once.
  await stripe.subscriptions.update(
    subscription.id,
    subscription.cancel_at_period_end ? { cancel_at_period_end: false } : { cancel_at: '' },
  );
  await subscriber.sync();
}
