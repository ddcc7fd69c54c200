import { isLive } from '@larder/contracts';
import { announceAccessChange, lockUntilCommit, type Runtime } from '@larder/service-kit';
import type { Knex } from 'knex';
import type Stripe from 'stripe';
import { failAsUnavailable } from '../stripe/client.ts';
import { currentOf, stateOf } from './stripe-state.ts';
import { readSubscription, subscriptions, type SubscriptionRow } from './subscription.store.ts';
import { isReminderDue, orderReminder } from './trial-reminder.ts';

/** One user's billing, which nothing else changes while it is held. */
export interface Subscriber {
  trx: Knex.Transaction;
  row: SubscriptionRow;
  save: (change: Partial<SubscriptionRow>) => Promise<void>;
  /** The one way that Stripe's state reaches the row. Returns the subscription that counts. */
  sync: (now?: Date) => Promise<Stripe.Subscription | undefined>;
}

export type WithSubscriber = <T>(
  userId: number,
  work: (subscriber: Subscriber) => Promise<T>,
) => Promise<T>;

/** `db` is a pool apart, so that work which waits on a slow Stripe never delays a status read. */
export function createWithSubscriber(runtime: Runtime, db: Knex, stripe: Stripe): WithSubscriber {
  async function hold(trx: Knex.Transaction, userId: number): Promise<Subscriber> {
    await lockUntilCommit(trx, `subscriber ${userId}`);
    const row = await readSubscription(trx, userId);

    async function save(change: Partial<SubscriptionRow>) {
      await subscriptions(trx).where({ user_id: userId }).update(change);
      Object.assign(row, change);
    }

    async function sync(now = new Date()) {
      if (!row.customer_id) return undefined;
      const { data } = await stripe.subscriptions.list({
        customer: row.customer_id,
        status: 'all',
        limit: 100,
      });
      if (data.filter(({ status }) => isLive(status)).length > 1)
        runtime.logger.error({ userId }, 'a customer has more than one subscription in Stripe');
      const current = currentOf(data);
      if (current) await save({ ...stateOf(current), has_subscribed: true });
      if (isReminderDue(row, now)) {
        await orderReminder(trx, row);
        await save({ reminded_of: row.end_date, reminded_cents: row.price_cents });
      }
      return current;
    }

    return { trx, row, save, sync };
  }

  return async (userId, work) => {
    // What was learnt from Stripe stays true when the work fails later, so it is committed either way.
    const { outcome } = await db.transaction(async (trx) => {
      const outcome = work(await hold(trx, userId));
      await Promise.allSettled([outcome]);
      return { outcome };
    });
    await announceAccessChange(runtime);
    return outcome.catch(failAsUnavailable(runtime.logger));
  };
}
