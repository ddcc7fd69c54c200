import {
  BILLING_EVENTS,
  PORTAL_METADATA,
  SUBSCRIPTION_PLANS,
  centsOf,
  routes,
} from '@larder/contracts';
import Stripe from 'stripe';
import { findPortalConfiguration, findPrice } from './catalog.ts';
import { unlessMissing } from './client.ts';

const PRODUCT = { id: 'larder', name: 'Larder' };

async function* setUpPrices(stripe: Stripe) {
  const product = await stripe.products.retrieve(PRODUCT.id).catch(unlessMissing);
  if (!product) await stripe.products.create(PRODUCT);
  yield `${product ? 'Kept' : 'Created'} the product ${PRODUCT.name}.`;

  for (const plan of SUBSCRIPTION_PLANS) {
    const price = await findPrice(stripe, plan);
    // A changed amount takes the key from the old price, on which its subscribers stay.
    if (!price)
      await stripe.prices.create({
        product: PRODUCT.id,
        currency: 'usd',
        unit_amount: centsOf(plan),
        recurring: { interval: plan.interval },
        lookup_key: plan.id,
        transfer_lookup_key: true,
      });
    yield `${price ? 'Kept' : 'Created'} the price of $${plan.price} a ${plan.interval}.`;
  }
}

async function* setUpPortal(stripe: Stripe, publicUrl: string) {
  const settings = {
    metadata: PORTAL_METADATA,
    business_profile: {
      privacy_policy_url: `${publicUrl}/privacy`,
      terms_of_service_url: `${publicUrl}/terms`,
    },
    features: {
      payment_method_update: { enabled: true },
      invoice_history: { enabled: true },
      customer_update: { enabled: true, allowed_updates: ['email', 'address'] },
      subscription_cancel: { enabled: true, mode: 'at_period_end' },
      // Plans change in Larder, which shows the price first.
      subscription_update: { enabled: false, trial_update_behavior: 'continue_trial' },
    },
  } satisfies Stripe.BillingPortal.ConfigurationCreateParams;
  const { configurations } = stripe.billingPortal;
  const found = await findPortalConfiguration(stripe);
  await (found ? configurations.update(found.id, settings) : configurations.create(settings));
  yield `${found ? 'Updated' : 'Created'} the portal's configuration.`;
}

async function* setUpWebhook(stripe: Stripe, publicUrl: string) {
  const url = `${publicUrl}${routes.stripeWebhook.path}`;
  if (['localhost', '127.0.0.1'].includes(new URL(url).hostname)) {
    yield `Made no webhook endpoint, since Stripe cannot reach this machine. Run: stripe listen --forward-to ${url}`;
    return;
  }
  const enabled_events = [...BILLING_EVENTS];
  for await (const endpoint of stripe.webhookEndpoints.list({ limit: 100 })) {
    if (endpoint.url !== url) continue;
    await stripe.webhookEndpoints.update(endpoint.id, { enabled_events, disabled: false });
    yield `Updated the webhook endpoint ${url}. Its secret is unchanged.`;
    return;
  }
  const { secret } = await stripe.webhookEndpoints.create({
    url,
    enabled_events,
    api_version: Stripe.API_VERSION,
  });
  yield `Created the webhook endpoint ${url}. Give billing this setting:\nSTRIPE_WEBHOOK_SECRET=${secret ?? ''}`;
}

/** Brings a Stripe account to what billing needs, and yields a line for each step. Safe to repeat. */
export async function* setUpAccount(stripe: Stripe, publicUrl: string) {
  yield* setUpPrices(stripe);
  yield* setUpPortal(stripe, publicUrl);
  yield* setUpWebhook(stripe, publicUrl);
}
