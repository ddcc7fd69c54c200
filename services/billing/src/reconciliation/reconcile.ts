import { meter, repeat } from '@larder/service-kit';
import type Stripe from 'stripe';
import type { Dependencies } from '../dependencies.ts';
import { failAsUnavailable } from '../stripe/client.ts';
import { currentOf, differencesOf, stateOf } from '../subscriptions/stripe-state.ts';
import type { Subscriber } from '../subscriptions/subscriber.ts';
import {
  subscriptions,
  type StripeState,
  type SubscriptionRow,
} from '../subscriptions/subscription.store.ts';
import { isReminderDue } from '../subscriptions/trial-reminder.ts';
import { hasPendingEvent } from '../webhooks/event.store.ts';
import { claimScheduledRun, finishRun, recordMismatch } from './reconciliation.store.ts';

const CHECK_SCHEDULE_MS = 60_000;

const mismatches = meter.createCounter('larder_reconciliation_mismatches_total', {
  description: 'Subscriptions that differed from Stripe with no event to say so',
});

/** One call for a hundred subscriptions. The result is by customer. */
async function readAllStates(stripe: Stripe, stopping: AbortSignal) {
  const states = new Map<string, StripeState[]>();
  for await (const subscription of stripe.subscriptions.list({ status: 'all', limit: 100 })) {
    stopping.throwIfAborted();
    const { customer } = subscription;
    const id = typeof customer === 'string' ? customer : customer.id;
    states.set(id, [...(states.get(id) ?? []), stateOf(subscription)]);
  }
  return states;
}

const needsSync = (row: SubscriptionRow, listed: StripeState | undefined) =>
  isReminderDue(row, new Date()) ||
  (listed ? differencesOf(row, listed).length > 0 : row.subscription_id !== null);

/** The list has aged while it was read, so only what a fresh reading changes is a mismatch. */
async function repair({ trx, row, sync }: Subscriber) {
  const before = { ...row };
  await sync();
  const differences = differencesOf(before, row);
  if (differences.length === 0) return;
  if (await hasPendingEvent(trx, row.user_id)) return;
  await recordMismatch(trx, row.user_id, differences);
  mismatches.add(1);
}

/** Repairs what lost events left wrong, and sends the reminders that they would have. */
export async function reconcile({ runtime, config, db, stripe, withSubscriber }: Dependencies) {
  const { logger, draining } = runtime;
  const states = await readAllStates(stripe, draining).catch(failAsUnavailable(logger));
  const rows = await subscriptions(db).whereNotNull('customer_id');
  let failed = 0;
  for (const row of rows.filter((row) =>
    needsSync(row, currentOf(states.get(row.customer_id ?? '') ?? [])),
  )) {
    draining.throwIfAborted();
    await withSubscriber(row.user_id, repair).catch((err: unknown) => {
      failed += 1;
      logger.warn({ err, userId: row.user_id }, 'a subscription could not be reconciled');
    });
  }
  await finishRun(db, { checked: rows.length, failed }, config.RECONCILE_EVERY_MINUTES);
}

export function startReconciliation(dependencies: Dependencies) {
  mismatches.add(0);
  repeat(dependencies.runtime, 'reconciliation', CHECK_SCHEDULE_MS, async () => {
    if (await claimScheduledRun(dependencies.db)) await reconcile(dependencies);
  });
}
