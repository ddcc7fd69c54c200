import { newId, nowFor, type CustomerRecord, type Invoice, type Subscription } from './account.ts';
import { emit } from './events.ts';

/** A negative balance is credit, and pays first. */
export const draftInvoice = (
  owner: CustomerRecord,
  subscription: Subscription,
  total: number,
): Invoice => ({
  id: newId('in', owner),
  object: 'invoice',
  customer: owner.customer.id,
  created: nowFor(owner),
  status: 'draft',
  total,
  amount_due: Math.max(0, total + owner.customer.balance),
  parent: { subscription_details: { subscription: subscription.id } },
});

export const wouldDecline = (owner: CustomerRecord, invoice: Invoice) =>
  owner.cardDeclines && invoice.amount_due > 0;

/** Tries the card, and says whether the invoice is now paid. */
export function collect(owner: CustomerRecord, invoice: Invoice) {
  if (invoice.status === 'draft') {
    owner.customer.balance = Math.min(0, owner.customer.balance + invoice.total);
    owner.invoices.unshift(invoice);
  }
  const isPaid = !wouldDecline(owner, invoice);
  invoice.status = isPaid ? 'paid' : 'open';
  emit(owner, isPaid ? 'invoice.paid' : 'invoice.payment_failed', invoice);
  return isPaid;
}

export const findOpenInvoice = (owner: CustomerRecord, { id }: Subscription) =>
  owner.invoices.find(
    ({ status, parent }) => status === 'open' && parent.subscription_details.subscription === id,
  );
