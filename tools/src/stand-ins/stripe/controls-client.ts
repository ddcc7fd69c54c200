import type { Checkout, Tier } from '@larder/contracts';
import type { z } from 'zod';
import { ApiClient } from '../../testing/api-client.ts';
import type { Stack } from '../../testing/stack.ts';
import type { CustomerRecord } from './account.ts';
import type { customerControls } from './controls.ts';

/** Plays the part of the customer, their bank and the calendar in a stack's Stripe stand-in. */
export function stripeControls({ standIns }: Pick<Stack, 'standIns'>) {
  const standIn = new ApiClient(standIns.stripe?.url ?? '');

  /** Says whether the checkout was still open. */
  const pay = async ({ url }: Pick<Checkout, 'url'>) => (await standIn.post(url)).status === 303;

  return {
    pay,

    /** Takes a signed-in user through checkout and back, and returns the session's id. */
    async subscribe(api: ApiClient, tier: Tier = 'monthly') {
      const checkout = await api.post<Checkout>('/api/subscription/create-checkout', {
        priceId: `price_${tier}`,
      });
      if (checkout.status !== 200) throw new Error(`Checkout was refused: ${checkout.text}`);
      await pay(checkout.body);
      await api.post('/api/subscription/sync');
      return checkout.body.sessionId;
    },

    /** Takes the id of a customer or of anything of theirs. Held events are returned only once. */
    async customer(id: string, controls: z.input<typeof customerControls> = {}) {
      const { status, text, body } = await standIn.post<CustomerRecord>(
        `/test/customers/${id}`,
        controls,
      );
      if (status !== 200) throw new Error(text);
      return body;
    },

    /** For every customer, so only on a private stack. */
    setOutage: (isDown: boolean) => standIn.post('/test/outage', { isDown }),
  };
}
