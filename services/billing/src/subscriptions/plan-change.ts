import {
  centsOf,
  isInGoodStanding,
  type PlanChange,
  type SubscriptionPlan,
} from '@larder/contracts';
import { cannotBeMet, conflict } from '@larder/service-kit';
import type Stripe from 'stripe';
import { requirePriceId } from '../stripe/catalog.ts';
import { requireLive } from './cancellation.ts';
import type { Subscriber } from './subscriber.ts';

// Flexible billing keeps the old renewal date unless it is told to start a new period.
const RESTART = {
  billing_cycle_anchor: { type: 'now' },
  proration_behavior: 'always_invoice',
} as const;

interface Quote {
  change: PlanChange;
  accept: () => Promise<unknown>;
}

async function quote(
  stripe: Stripe,
  subscriber: Subscriber,
  subscription: Stripe.Subscription | undefined,
  plan: SubscriptionPlan,
): Promise<Quote> {
  const { row, save, sync } = subscriber;
  if (!isInGoodStanding(row.status))
    throw conflict('Settle your subscription on your account page before you change plan.', {
      code: 'payment_overdue',
    });
  if (row.is_ending)
    throw conflict('Resume your subscription on your account page before you change plan.', {
      code: 'subscription_ending',
    });

  const trialEndDate = row.status === 'trialing' ? (row.end_date?.toISOString() ?? null) : null;
  const free = { dueNow: 0, credit: 0, trialEndDate };
  if (!subscription)
    return { change: free, accept: () => save({ tier: plan.tier, price_cents: centsOf(plan) }) };

  const items = [{ id: subscription.items.data[0]?.id, price: await requirePriceId(stripe, plan) }];
  const update = (params: Stripe.SubscriptionUpdateParams) => async () => {
    await stripe.subscriptions.update(subscription.id, { items, ...params });
    await sync();
  };
  if (trialEndDate) return { change: free, accept: update({ proration_behavior: 'none' }) };

  const invoice = await stripe.invoices.createPreview({
    subscription: subscription.id,
    subscription_details: { items, ...RESTART },
  });
  return {
    change: {
      dueNow: invoice.amount_due / 100,
      credit: Math.max(0, -invoice.total) / 100,
      trialEndDate,
    },
    accept: update({ ...RESTART, payment_behavior: 'pending_if_incomplete' }),
  };
}

export async function previewPlanChange(
  stripe: Stripe,
  subscriber: Subscriber,
  plan: SubscriptionPlan,
) {
  const subscription = await requireLive(subscriber);
  if (subscriber.row.tier === plan.tier)
    throw conflict('This is already your plan.', { code: 'same_plan' });
  return (await quote(stripe, subscriber, subscription, plan)).change;
}

export async function changePlan(
  stripe: Stripe,
  subscriber: Subscriber,
  plan: SubscriptionPlan,
  agreedDollars: number,
) {
  const subscription = await requireLive(subscriber);
  const isOnPlan = () => subscriber.row.tier === plan.tier;
  if (isOnPlan()) return;
  const { change, accept } = await quote(stripe, subscriber, subscription, plan);
  if (change.dueNow > agreedDollars)
    throw conflict(`This change now costs $${change.dueNow.toFixed(2)}. Please confirm again.`, {
      code: 'price_changed',
    });
  await accept();
  if (!isOnPlan())
    throw cannotBeMet(
      'The payment did not go through, so your plan is unchanged. Check your card and invoices on your account page.',
      { code: 'payment_failed' },
    );
}
