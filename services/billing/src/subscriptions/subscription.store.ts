import type { Subscription, Tier } from '@larder/contracts';
import type { Knex } from 'knex';

/** The columns that are a copy of what Stripe holds. */
export interface StripeState {
  subscription_id: string | null;
  status: string;
  tier: Tier | null;
  price_cents: number | null;
  end_date: Date | null;
  is_ending: boolean;
}

export interface SubscriptionRow extends StripeState {
  user_id: number;
  customer_id: string | null;
  has_subscribed: boolean;
  /** The trial end, and the first charge, that the user has been told about. */
  reminded_of: Date | null;
  reminded_cents: number | null;
  is_test: boolean;
}

export const subscriptions = (db: Knex) => db<SubscriptionRow>('subscriptions');

const NO_SUBSCRIPTION = {
  status: 'none',
  tier: null,
  customer_id: null,
  subscription_id: null,
  price_cents: null,
  end_date: null,
  is_ending: false,
  has_subscribed: false,
  reminded_of: null,
  reminded_cents: null,
  is_test: false,
};

/** A user whom billing has never met reads as having no subscription. */
export const readSubscription = async (db: Knex, userId: number): Promise<SubscriptionRow> =>
  (await subscriptions(db).where({ user_id: userId }).first()) ?? {
    ...NO_SUBSCRIPTION,
    user_id: userId,
  };

export async function markPending(db: Knex, userId: number, tier: Tier | null) {
  await subscriptions(db)
    .insert({ user_id: userId, status: 'pending', tier })
    .onConflict('user_id')
    .ignore();
}

export const describeSubscription = (row: SubscriptionRow): Subscription => ({
  status: row.status,
  tier: row.tier,
  endDate: row.end_date?.toISOString() ?? null,
  isEnding: row.is_ending,
  price: row.price_cents === null ? null : row.price_cents / 100,
  trialAvailable: !row.has_subscribed && !row.is_test,
  hasPortal: row.subscription_id !== null,
});
