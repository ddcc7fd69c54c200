import { PORTAL_METADATA, centsOf, type SubscriptionPlan } from '@larder/contracts';
import type Stripe from 'stripe';
import { SetUpError } from './client.ts';

/** Stripe's price for a plan, if it charges exactly what the pricing page says. */
export async function findPrice(stripe: Stripe, plan: SubscriptionPlan) {
  const { data } = await stripe.prices.list({ lookup_keys: [plan.id], active: true });
  return data.find(
    ({ lookup_key, unit_amount, currency, recurring }) =>
      lookup_key === plan.id &&
      unit_amount === centsOf(plan) &&
      currency === 'usd' &&
      recurring?.interval === plan.interval &&
      recurring.interval_count === 1,
  );
}

export async function requirePriceId(stripe: Stripe, plan: SubscriptionPlan) {
  const price = await findPrice(stripe, plan);
  if (price) return price.id;
  throw new SetUpError(
    `Stripe has no price of $${plan.price} a ${plan.interval} under the key ${plan.id}.`,
  );
}

export async function findPortalConfiguration(stripe: Stripe) {
  for await (const found of stripe.billingPortal.configurations.list({ active: true, limit: 100 }))
    if (found.metadata?.application === PORTAL_METADATA.application) return found;
  return undefined;
}
