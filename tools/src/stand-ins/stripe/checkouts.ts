import type { CheckoutRecord, CustomerRecord } from './account.ts';
import { refuse } from './errors.ts';
import { emit } from './events.ts';
import { startSubscription } from './subscriptions.ts';

function requireOpen({ session }: CheckoutRecord) {
  if (session.status !== 'open') refuse(`This Checkout Session is ${session.status ?? 'closed'}.`);
}

export function expireCheckout(owner: CustomerRecord, checkout: CheckoutRecord) {
  requireOpen(checkout);
  checkout.session.status = 'expired';
  emit(owner, 'checkout.session.expired', checkout.session);
}

/** Pays with a card that works, and returns the address that the browser goes to. */
export function completeCheckout(owner: CustomerRecord, checkout: CheckoutRecord) {
  requireOpen(checkout);
  const { session, trialDays } = checkout;
  owner.cardDeclines = false;
  session.subscription = startSubscription(owner, checkout).id;
  session.status = 'complete';
  session.payment_status = trialDays ? 'no_payment_required' : 'paid';
  emit(owner, 'checkout.session.completed', session);
  return (session.success_url ?? '').replace('{CHECKOUT_SESSION_ID}', session.id);
}
