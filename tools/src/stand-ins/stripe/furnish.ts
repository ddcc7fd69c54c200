import {
  BILLING_EVENTS,
  PORTAL_METADATA,
  SUBSCRIPTION_PLANS,
  centsOf,
  routes,
} from '@larder/contracts';
import { randomSecret } from '../../launcher/secrets.ts';
import { newId, type Account } from './account.ts';

/** Gives the account what `make stripe-setup` would, and returns the webhook's signing secret. */
export function furnish(account: Account, publicUrl: string) {
  account.products = [{ id: 'larder', object: 'product', name: 'Larder', active: true }];
  account.prices = SUBSCRIPTION_PLANS.map((plan) => ({
    id: `price_test_${plan.tier}_${centsOf(plan)}`,
    object: 'price',
    active: true,
    product: 'larder',
    lookup_key: plan.id,
    currency: 'usd',
    unit_amount: centsOf(plan),
    recurring: { interval: plan.interval, interval_count: 1 },
  }));
  account.portalConfigurations = [
    {
      id: newId('bpc'),
      object: 'billing_portal.configuration',
      active: true,
      metadata: PORTAL_METADATA,
    },
  ];
  const secret = account.webhookEndpoints[0]?.secret ?? `whsec_${randomSecret(16)}`;
  account.webhookEndpoints = [
    {
      id: newId('we'),
      object: 'webhook_endpoint',
      url: new URL(routes.stripeWebhook.path, publicUrl).href,
      enabled_events: [...BILLING_EVENTS],
      api_version: null,
      status: 'enabled',
      secret,
    },
  ];
  return secret;
}
