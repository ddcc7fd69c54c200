import type Stripe from 'stripe';
import { z } from 'zod';
import { DAY, newId, nowFor, type Account, type CheckoutRecord } from './account.ts';
import { expireCheckout } from './checkouts.ts';
import { endpoint, metadata, pageOf, paging, wholeNumber } from './endpoint.ts';
import { missing } from './errors.ts';
import { requireCheckout, requireCustomer, requirePrice } from './look-up.ts';
import { endSubscription } from './subscriptions.ts';

const email = z.email().optional();

const newCheckout = {
  mode: z.literal('subscription'),
  customer: z.string(),
  line_items: z.tuple([z.strictObject({ price: z.string(), quantity: z.literal('1') })]),
  allowed_payment_method_types: z.tuple([z.literal('card')]).optional(),
  payment_method_collection: z.literal('always').optional(),
  client_reference_id: z.string().max(200).optional(),
  metadata,
  subscription_data: z
    .strictObject({ metadata, trial_period_days: wholeNumber.min(1).optional() })
    .prefault({}),
  success_url: z.url(),
  cancel_url: z.url().optional(),
};

/** Customers, and the sessions that send them to a hosted page under `pagesUrl`. */
export function customerEndpoints(account: Account, pagesUrl: string) {
  const show = ({ session }: CheckoutRecord) => ({
    ...session,
    url: session.status === 'open' ? `${pagesUrl}/checkout/${session.id}` : null,
  });

  return [
    endpoint('post', '/customers', { email, metadata }, (params) => {
      const id = newId('cus');
      account.customers[id] = {
        customer: { id, object: 'customer', balance: 0, ...params, email: params.email ?? null },
        deleted: false,
        clockOffset: 0,
        cardDeclines: false,
        afterRetries: 'canceled',
        holdsEvents: false,
        events: [],
        checkouts: [],
        subscriptions: [],
        invoices: [],
        portalSessions: {},
      };
      return account.customers[id].customer;
    }),
    endpoint('post', '/customers/:id', { email, metadata }, (params, id) =>
      Object.assign(requireCustomer(account, id).customer, params),
    ),
    endpoint('delete', '/customers/:id', {}, (_params, id): Stripe.DeletedCustomer => {
      const owner = requireCustomer(account, id);
      for (const { subscription } of owner.subscriptions)
        if (subscription.status !== 'canceled') endSubscription(owner, subscription);
      owner.deleted = true;
      owner.customer.email = null;
      return { id, object: 'customer', deleted: true };
    }),

    endpoint('post', '/checkout/sessions', newCheckout, (params) => {
      const owner = requireCustomer(account, params.customer);
      const checkout: CheckoutRecord = {
        price: requirePrice(account, params.line_items[0].price),
        trialDays: params.subscription_data.trial_period_days,
        subscriptionMetadata: params.subscription_data.metadata,
        session: {
          id: newId('cs_test', owner),
          object: 'checkout.session',
          mode: params.mode,
          status: 'open',
          payment_status: 'unpaid',
          customer: params.customer,
          subscription: null,
          client_reference_id: params.client_reference_id ?? null,
          client_secret: null,
          metadata: params.metadata,
          success_url: params.success_url,
          cancel_url: params.cancel_url ?? null,
          expires_at: nowFor(owner) + DAY,
        },
      };
      owner.checkouts.unshift(checkout);
      return show(checkout);
    }),
    endpoint(
      'get',
      '/checkout/sessions',
      { ...paging, customer: z.string(), status: z.string().optional() },
      (params) => {
        const { checkouts } = requireCustomer(account, params.customer, { orDeleted: true });
        const matching = checkouts.filter(
          ({ session }) => !params.status || session.status === params.status,
        );
        return pageOf(matching.map(show), params);
      },
    ),
    endpoint('get', '/checkout/sessions/:id', {}, (_params, id) =>
      show(requireCheckout(account, id).checkout),
    ),
    endpoint('post', '/checkout/sessions/:id/expire', {}, (_params, id) => {
      const { owner, checkout } = requireCheckout(account, id);
      expireCheckout(owner, checkout);
      return show(checkout);
    }),

    endpoint(
      'post',
      '/billing_portal/sessions',
      { customer: z.string(), configuration: z.string(), return_url: z.url() },
      ({
        customer,
        configuration,
        return_url,
      }): Pick<Stripe.BillingPortal.Session, 'id' | 'object' | 'url'> => {
        const owner = requireCustomer(account, customer);
        if (!account.portalConfigurations.some(({ id }) => id === configuration))
          missing('configuration', configuration);
        const id = newId('bps', owner);
        owner.portalSessions[id] = return_url;
        return { id, object: 'billing_portal.session', url: `${pagesUrl}/portal/${id}` };
      },
    ),
  ];
}
