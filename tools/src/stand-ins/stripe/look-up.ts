import { findOwner, type Account } from './account.ts';
import { missing } from './errors.ts';

export function requireCustomer(account: Account, id: string, { orDeleted = false } = {}) {
  const owner = findOwner(account, id);
  return owner?.customer.id === id && (orDeleted || !owner.deleted)
    ? owner
    : missing('customer', id);
}

export const requirePrice = ({ prices }: Account, id: string) =>
  prices.find((price) => price.id === id) ?? missing('price', id);

export function requireCheckout(account: Account, id: string) {
  const owner = findOwner(account, id);
  const checkout = owner?.checkouts.find(({ session }) => session.id === id);
  return owner && checkout ? { owner, checkout } : missing('checkout.session', id);
}

export function requireSubscription(account: Account, id: string) {
  const owner = findOwner(account, id);
  const record = owner?.subscriptions.find(({ subscription }) => subscription.id === id);
  return owner && record
    ? { owner, subscription: record.subscription }
    : missing('subscription', id);
}
