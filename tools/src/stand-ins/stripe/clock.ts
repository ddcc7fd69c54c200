import { DAY, nowFor, type CustomerRecord, type SubscriptionRecord } from './account.ts';
import { expireCheckout } from './checkouts.ts';
import { emit } from './events.ts';
import { announceUpdate, endSubscription, renew, retryPayment } from './subscriptions.ts';

type Step = [at: number, happen: () => void];

/** Of two steps at one moment, the earlier in this list happens first. */
function* stepsAhead(owner: CustomerRecord, record: SubscriptionRecord): Generator<Step> {
  const { subscription } = record;
  const { status, cancel_at, trial_end, pending_update, items } = subscription;
  const [retryTime] = record.retryTimes;
  if (status === 'canceled') return;
  if (cancel_at) yield [cancel_at, () => endSubscription(owner, subscription)];
  if (status === 'trialing' && trial_end && !record.warnedOfTrialEnd)
    yield [
      trial_end - 3 * DAY,
      () => {
        record.warnedOfTrialEnd = true;
        emit(owner, 'customer.subscription.trial_will_end', subscription);
      },
    ];
  if (pending_update)
    yield [
      pending_update.expires_at,
      () => {
        subscription.pending_update = null;
        announceUpdate(owner, subscription);
      },
    ];
  if (retryTime)
    yield [
      retryTime,
      () => {
        record.retryTimes.shift();
        retryPayment(owner, record);
      },
    ];
  if (status === 'trialing' || status === 'active')
    yield [items.data[0].current_period_end, () => renew(owner, record)];
}

const nextStep = (owner: CustomerRecord) =>
  [
    ...owner.checkouts
      .filter(({ session }) => session.status === 'open')
      .map((checkout): Step => [
        checkout.session.expires_at,
        () => expireCheckout(owner, checkout),
      ]),
    ...owner.subscriptions.flatMap((record) => [...stepsAhead(owner, record)]),
  ].sort(([a], [b]) => a - b)[0];

/** Moves a customer's clock, and lets all that falls due happen in order, each at its own time. */
export function advanceClock(owner: CustomerRecord, seconds: number) {
  const finalOffset = owner.clockOffset + seconds;
  const until = nowFor(owner) + seconds;
  for (let step; (step = nextStep(owner)) && step[0] <= until;) {
    const [at, happen] = step;
    owner.clockOffset += Math.max(0, at - nowFor(owner));
    happen();
  }
  owner.clockOffset = finalOffset;
}
