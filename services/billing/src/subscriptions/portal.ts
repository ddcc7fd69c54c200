import { conflict } from '@larder/service-kit';
import type { Dependencies } from '../dependencies.ts';
import { findPortalConfiguration } from '../stripe/catalog.ts';
import { SetUpError } from '../stripe/client.ts';
import type { Subscriber } from './subscriber.ts';
import { refuseTestAccount } from './test-subscriptions.ts';

export async function openPortal({ stripe, config }: Dependencies, { row }: Subscriber) {
  refuseTestAccount(row);
  if (!row.customer_id)
    throw conflict('You have no card or invoices yet.', { code: 'not_subscribed' });
  const configuration = await findPortalConfiguration(stripe);
  if (!configuration) throw new SetUpError('Stripe has no portal configuration for Larder.');
  const { url } = await stripe.billingPortal.sessions.create({
    customer: row.customer_id,
    configuration: configuration.id,
    return_url: `${config.PUBLIC_URL}/account?from=portal`,
  });
  return { url };
}
