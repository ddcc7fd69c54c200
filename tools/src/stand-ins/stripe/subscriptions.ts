import {
  DAY,
  newId,
  nowFor,
  type CheckoutRecord,
  type CustomerRecord,
  type Price,
  type Subscription,
  type SubscriptionRecord,
} from './account.ts';
import { emit } from './events.ts';
import { collect, draftInvoice, findOpenInvoice, wouldDecline } from './invoices.ts';

const RETRY_DAYS = [3, 8, 15];
const PENDING_UPDATE_SECONDS = 23 * 3600;

function periodEnd(start: number, { recurring }: Price) {
  const end = new Date(start * 1000);
  const day = end.getUTCDate();
  end.setUTCMonth(end.getUTCMonth() + (recurring.interval === 'year' ? 12 : 1));
  // 31 January is followed by the last day of February.
  if (end.getUTCDate() !== day) end.setUTCDate(0);
  return end.getTime() / 1000;
}

function startPeriod({ items }: Subscription, start: number) {
  const [item] = items.data;
  item.current_period_start = start;
  item.current_period_end = periodEnd(start, item.price);
}

export const announceUpdate = (owner: CustomerRecord, subscription: Subscription) =>
  emit(owner, 'customer.subscription.updated', subscription);

/** As at Stripe, nothing here prevents a second subscription or a second trial. */
export function startSubscription(
  owner: CustomerRecord,
  { price, trialDays, subscriptionMetadata }: CheckoutRecord,
) {
  const now = nowFor(owner);
  const trialEnd = trialDays ? now + trialDays * DAY : null;
  const subscription: Subscription = {
    id: newId('sub', owner),
    object: 'subscription',
    customer: owner.customer.id,
    status: trialEnd ? 'trialing' : 'active',
    created: now,
    metadata: subscriptionMetadata,
    trial_end: trialEnd,
    cancel_at: null,
    cancel_at_period_end: false,
    canceled_at: null,
    ended_at: null,
    pending_update: null,
    items: {
      data: [
        {
          id: newId('si', owner),
          object: 'subscription_item',
          price,
          quantity: 1,
          current_period_start: now,
          current_period_end: trialEnd ?? periodEnd(now, price),
        },
      ],
    },
  };
  owner.subscriptions.unshift({ subscription, warnedOfTrialEnd: false, retryTimes: [] });
  emit(owner, 'customer.subscription.created', subscription);
  collect(owner, draftInvoice(owner, subscription, trialEnd ? 0 : price.unit_amount));
  return subscription;
}

export function endSubscription(owner: CustomerRecord, subscription: Subscription) {
  subscription.status = 'canceled';
  subscription.ended_at = nowFor(owner);
  subscription.canceled_at ??= subscription.ended_at;
  emit(owner, 'customer.subscription.deleted', subscription);
}

/** The API sets `cancel_at_period_end`. The portal sets only `cancel_at`. */
export function scheduleEnd(
  owner: CustomerRecord,
  subscription: Subscription,
  by: 'api' | 'portal' | null,
) {
  subscription.cancel_at_period_end = by === 'api';
  subscription.cancel_at = by && subscription.items.data[0].current_period_end;
  subscription.canceled_at = by && nowFor(owner);
  announceUpdate(owner, subscription);
}

export function renew(owner: CustomerRecord, record: SubscriptionRecord) {
  const { subscription } = record;
  const [{ price, current_period_end: start }] = subscription.items.data;
  startPeriod(subscription, start);
  const isPaid = collect(owner, draftInvoice(owner, subscription, price.unit_amount));
  subscription.status = isPaid ? 'active' : 'past_due';
  record.retryTimes = isPaid ? [] : RETRY_DAYS.map((days) => start + days * DAY);
  announceUpdate(owner, subscription);
}

export function retryPayment(owner: CustomerRecord, record: SubscriptionRecord) {
  const { subscription } = record;
  const invoice = findOpenInvoice(owner, subscription);
  if (invoice && collect(owner, invoice)) {
    subscription.status = 'active';
    record.retryTimes = [];
    announceUpdate(owner, subscription);
  } else if (record.retryTimes.length === 0 && owner.afterRetries === 'canceled') {
    endSubscription(owner, subscription);
  } else if (record.retryTimes.length === 0) {
    subscription.status = 'unpaid';
    announceUpdate(owner, subscription);
  }
}

export function replaceCard(owner: CustomerRecord, declines: boolean) {
  owner.cardDeclines = declines;
  if (declines) return;
  for (const record of owner.subscriptions)
    if (['past_due', 'unpaid'].includes(record.subscription.status)) retryPayment(owner, record);
}

/** A whole period at the new price, less the unused part of the old one. */
export function draftRestart(owner: CustomerRecord, subscription: Subscription, price: Price) {
  const [item] = subscription.items.data;
  const unusedShare =
    (item.current_period_end - nowFor(owner)) /
    (item.current_period_end - item.current_period_start);
  const paid = subscription.status === 'trialing' ? 0 : item.price.unit_amount;
  return draftInvoice(owner, subscription, price.unit_amount - Math.round(paid * unusedShare));
}

/** A new period starts now at this price, which ends a trial. If the card declines, it waits. */
export function restartAt(owner: CustomerRecord, subscription: Subscription, price: Price) {
  const invoice = draftRestart(owner, subscription, price);
  const now = nowFor(owner);
  if (wouldDecline(owner, invoice)) {
    subscription.pending_update = { expires_at: now + PENDING_UPDATE_SECONDS };
    emit(owner, 'invoice.payment_failed', { ...invoice, status: 'open' });
    return;
  }
  collect(owner, invoice);
  subscription.items.data[0].price = price;
  subscription.status = 'active';
  subscription.pending_update = null;
  startPeriod(subscription, now);
}
