import { BILLING_EVENTS, routes } from '@larder/contracts';
import { handle, invalid } from '@larder/service-kit';
import { z } from 'zod';
import type { Dependencies } from '../dependencies.ts';
import { storeEvent } from './event.store.ts';

/** Only ids are taken from an event: its object may be stale, or of another API version. */
const eventSchema = z.object({
  id: z.string(),
  type: z.enum(BILLING_EVENTS),
  created: z.int(),
  data: z.object({ object: z.object({ customer: z.string() }) }),
});

export function webhookHandler(
  { runtime, config, db, stripe }: Dependencies,
  onStored: () => void,
) {
  function verify(body: Buffer, signature = '') {
    try {
      return stripe.webhooks.constructEvent(body, signature, config.STRIPE_WEBHOOK_SECRET);
    } catch {
      runtime.logger.warn('a webhook was refused');
      throw invalid('This is not an event with a valid, recent Stripe signature.', {
        code: 'bad_signature',
      });
    }
  }

  return handle(routes.stripeWebhook, async ({ body, req }) => {
    const { data: event } = eventSchema.safeParse(verify(body, req.get('stripe-signature')));
    if (event) {
      await storeEvent(db, { ...event, customer: event.data.object.customer });
      onStored();
    }
    return { ok: true } as const;
  });
}
