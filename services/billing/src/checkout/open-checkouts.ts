import type Stripe from 'stripe';

export const listOpenCheckouts = async (stripe: Stripe, customer: string) =>
  (await stripe.checkout.sessions.list({ customer, status: 'open', limit: 100 })).data;

export async function expireCheckouts(stripe: Stripe, sessions: Stripe.Checkout.Session[]) {
  for (const { id } of sessions) {
    await stripe.checkout.sessions.expire(id).catch(async (error: unknown) => {
      // It may have been paid, or run out, since it was listed.
      if ((await stripe.checkout.sessions.retrieve(id)).status === 'open') throw error;
    });
  }
}
