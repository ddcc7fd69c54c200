import { z } from 'zod';
import type { Account, Subscription } from './account.ts';
import { endpoint, pageOf, paging, wholeNumber } from './endpoint.ts';
import { missing, refuse } from './errors.ts';
import { requireCustomer, requirePrice, requireSubscription } from './look-up.ts';
import {
  announceUpdate,
  draftRestart,
  endSubscription,
  restartAt,
  scheduleEnd,
} from './subscriptions.ts';

// Without its id, Stripe would add a second item. The stand-in refuses instead.
const items = z.tuple([z.strictObject({ id: z.string(), price: z.string() })]);
const restart = {
  items,
  billing_cycle_anchor: z.strictObject({ type: z.literal('now') }),
  proration_behavior: z.literal('always_invoice'),
};

/** The updates that the stand-in can imitate. Each takes exactly these parameters. */
const update = z.union([
  z.strictObject({ cancel_at_period_end: z.stringbool() }),
  z.strictObject({ cancel_at: z.literal('') }),
  z.strictObject({ trial_end: wholeNumber }),
  z.strictObject({ items, proration_behavior: z.literal('none') }),
  z.strictObject({ ...restart, payment_behavior: z.literal('pending_if_incomplete') }),
]);

export function subscriptionEndpoints(account: Account) {
  function requireUnended(id: string) {
    const found = requireSubscription(account, id);
    return found.subscription.status === 'canceled'
      ? refuse('This subscription is canceled.')
      : found;
  }

  const newPrice = (subscription: Subscription, [{ id, price }]: z.output<typeof items>) =>
    subscription.items.data[0].id === id
      ? requirePrice(account, price)
      : missing('subscription_item', id);

  function applyUpdate(body: unknown, id: string) {
    const params = update.parse(body);
    const { owner, subscription } = requireUnended(id);
    const [item] = subscription.items.data;
    if ('cancel_at_period_end' in params) {
      // Clearing the flag does not undo a cancellation made in the portal.
      if (params.cancel_at_period_end !== subscription.cancel_at_period_end)
        scheduleEnd(owner, subscription, params.cancel_at_period_end ? 'api' : null);
    } else if ('cancel_at' in params) {
      scheduleEnd(owner, subscription, null);
    } else {
      if ('trial_end' in params)
        subscription.trial_end = item.current_period_end = params.trial_end;
      else if ('billing_cycle_anchor' in params)
        restartAt(owner, subscription, newPrice(subscription, params.items));
      else item.price = newPrice(subscription, params.items);
      announceUpdate(owner, subscription);
    }
    return subscription;
  }

  return [
    endpoint(
      'get',
      '/subscriptions',
      { ...paging, customer: z.string().optional(), status: z.literal('all').optional() },
      (params) => {
        const owners = params.customer
          ? [requireCustomer(account, params.customer, { orDeleted: true })]
          : Object.values(account.customers);
        const all = owners.flatMap((owner) =>
          owner.subscriptions.map((record) => record.subscription),
        );
        return pageOf(
          params.status ? all : all.filter(({ status }) => status !== 'canceled'),
          params,
        );
      },
    ),
    { method: 'post', path: '/subscriptions/:id', answer: applyUpdate } as const,
    endpoint('delete', '/subscriptions/:id', {}, (_params, id) => {
      const { owner, subscription } = requireUnended(id);
      endSubscription(owner, subscription);
      return subscription;
    }),
    endpoint(
      'post',
      '/invoices/create_preview',
      { subscription: z.string(), subscription_details: z.strictObject(restart) },
      (params) => {
        const { owner, subscription } = requireUnended(params.subscription);
        return draftRestart(
          owner,
          subscription,
          newPrice(subscription, params.subscription_details.items),
        );
      },
    ),
  ];
}
