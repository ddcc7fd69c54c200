import { isInGoodStanding, isLive } from '@larder/contracts';
import type Stripe from 'stripe';
import type { StripeState } from './subscription.store.ts';

const rankOf = (status: string) => Number(isLive(status)) + Number(isInGoodStanding(status));

/** Of a customer's subscriptions, newest first, the newest of those that give the most access. */
export const currentOf = <T extends { status: string }>(subscriptions: T[]) =>
  subscriptions.toSorted((a, b) => rankOf(b.status) - rankOf(a.status))[0];

export function stateOf(subscription: Stripe.Subscription): StripeState {
  const [item] = subscription.items.data;
  if (!item) throw new Error(`The subscription ${subscription.id} has no item`);
  const endsAt = subscription.ended_at ?? subscription.cancel_at ?? item.current_period_end;
  return {
    subscription_id: subscription.id,
    status: subscription.status,
    // A price loses its lookup key when a new one replaces it, but keeps its interval.
    tier: item.price.recurring?.interval === 'year' ? 'annual' : 'monthly',
    price_cents: item.price.unit_amount,
    end_date: new Date(endsAt * 1000),
    // The portal sets only `cancel_at`.
    is_ending:
      isLive(subscription.status) &&
      (subscription.cancel_at_period_end || subscription.cancel_at !== null),
  };
}

const shown = (value: StripeState[keyof StripeState]) =>
  value instanceof Date ? value.toISOString() : String(value ?? 'none');

export const differencesOf = (stored: StripeState, actual: StripeState) =>
  (['status', 'tier', 'price_cents', 'end_date', 'is_ending', 'subscription_id'] as const)
    .map((field) => ({ field, stored: shown(stored[field]), actual: shown(actual[field]) }))
    .filter((difference) => difference.stored !== difference.actual);
