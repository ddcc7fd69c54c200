import type { Dependencies } from '../dependencies.ts';
import { isRefused } from '../stripe/client.ts';

/** Stripe sends the receipts. A user with no customer yet gives their address at the checkout. */
export const passOnEmail = (
  { runtime, stripe, withSubscriber }: Dependencies,
  { userId, email }: { userId: number; email: string },
) =>
  withSubscriber(userId, async ({ row }) => {
    if (!row.customer_id) return;
    await stripe.customers.update(row.customer_id, { email }).catch((error: unknown) => {
      // Trying again would not help, and would hold up the user's next change.
      if (!isRefused(error)) throw error;
      runtime.logger.warn({ userId, code: error.code }, 'Stripe refused a new email address');
    });
  });
