import type { SubscriptionPlan } from './subscription-plans.ts';

/** The events that the webhook endpoint asks for. Each only says which customer to read again. */
export const BILLING_EVENTS = [
  'checkout.session.completed',
  'customer.subscription.created',
  'customer.subscription.updated',
  'customer.subscription.deleted',
  'customer.subscription.paused',
  'customer.subscription.resumed',
  'customer.subscription.trial_will_end',
  'invoice.paid',
  'invoice.payment_failed',
] as const;

/** Marks Larder's portal configuration among the account's others. */
export const PORTAL_METADATA = { application: 'larder' };

export const centsOf = ({ price }: SubscriptionPlan) => Math.round(price * 100);
