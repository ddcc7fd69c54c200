import type Stripe from 'stripe';
import { expireCheckouts, listOpenCheckouts } from '../checkout/open-checkouts.ts';
import { unlessMissing } from '../stripe/client.ts';
import type { Subscriber } from './subscriber.ts';

/** Deleting the customer ends their subscription at once, and removes their cards. */
export async function eraseCustomer(stripe: Stripe, { row }: Subscriber) {
  if (!row.customer_id) return;
  const open = await listOpenCheckouts(stripe, row.customer_id).catch(unlessMissing);
  await expireCheckouts(stripe, open ?? []);
  await stripe.customers.del(row.customer_id).catch(unlessMissing);
}
