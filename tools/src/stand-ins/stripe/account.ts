import type Stripe from 'stripe';
import { randomSecret } from '../../launcher/secrets.ts';

// Each object is the part of the SDK's own type that the stand-in fills in.
type Part<T extends { id: string; object: string }, Key extends keyof T> = Pick<
  T,
  'id' | 'object' | Key
>;

type Product = Part<Stripe.Product, 'name' | 'active'>;
export type Price = Part<Stripe.Price, 'active' | 'currency' | 'lookup_key' | 'product'> & {
  unit_amount: NonNullable<Stripe.Price['unit_amount']>;
  recurring: Pick<Stripe.Price.Recurring, 'interval' | 'interval_count'>;
};
type PortalConfiguration = Part<Stripe.BillingPortal.Configuration, 'active' | 'metadata'>;
export type WebhookEndpoint = Part<
  Stripe.WebhookEndpoint,
  'url' | 'enabled_events' | 'api_version' | 'status' | 'secret'
>;
type Customer = Part<Stripe.Customer, 'email' | 'metadata' | 'balance'>;
type CheckoutSession = Part<
  Stripe.Checkout.Session,
  | 'mode'
  | 'status'
  | 'payment_status'
  | 'customer'
  | 'subscription'
  | 'client_reference_id'
  | 'client_secret'
  | 'metadata'
  | 'success_url'
  | 'cancel_url'
  | 'expires_at'
>;
type SubscriptionItem = Part<
  Stripe.SubscriptionItem,
  'current_period_start' | 'current_period_end' | 'quantity'
> & { price: Price };
export type Subscription = Part<
  Stripe.Subscription,
  | 'customer'
  | 'status'
  | 'created'
  | 'metadata'
  | 'trial_end'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'canceled_at'
  | 'ended_at'
> & {
  items: { data: [SubscriptionItem] };
  pending_update: Pick<Stripe.Subscription.PendingUpdate, 'expires_at'> | null;
};
export type Invoice = Part<
  Stripe.Invoice,
  'customer' | 'created' | 'status' | 'total' | 'amount_due'
> & {
  parent: { subscription_details: Pick<Stripe.Invoice.Parent.SubscriptionDetails, 'subscription'> };
};
export type Event = Part<Stripe.Event, 'type' | 'created' | 'livemode' | 'api_version'> & {
  data: { object: CheckoutSession | Subscription | Invoice };
};

export interface CheckoutRecord {
  session: CheckoutSession;
  price: Price;
  trialDays: number | undefined;
  subscriptionMetadata: Stripe.Metadata;
}

export interface SubscriptionRecord {
  subscription: Subscription;
  warnedOfTrialEnd: boolean;
  /** When a failed payment will be tried again, soonest first. */
  retryTimes: number[];
}

/** Like one of Stripe's test clocks, time moves for each customer alone. */
export interface CustomerRecord {
  customer: Customer;
  deleted: boolean;
  clockOffset: number;
  cardDeclines: boolean;
  afterRetries: 'canceled' | 'unpaid';
  /** While set, events wait in `events` for a test to take them. */
  holdsEvents: boolean;
  /** Not yet handed over for delivery. */
  events: Event[];
  /** Newest first, as Stripe lists them. */
  checkouts: CheckoutRecord[];
  subscriptions: SubscriptionRecord[];
  invoices: Invoice[];
  portalSessions: Record<string, string>;
}

export interface Account {
  secretKey: string;
  products: Product[];
  prices: Price[];
  portalConfigurations: PortalConfiguration[];
  webhookEndpoints: WebhookEndpoint[];
  customers: Record<string, CustomerRecord>;
  undelivered: Event[];
}

export const DAY = 86_400;

export const emptyAccount = (): Account => ({
  secretKey: `sk_test_standin_${randomSecret(16)}`,
  products: [],
  prices: [],
  portalConfigurations: [],
  webhookEndpoints: [],
  customers: {},
  undelivered: [],
});

/** The id of something that a customer owns ends as theirs does, so that it leads to them. */
export const newId = (prefix: string, owner?: CustomerRecord) =>
  `${prefix}_${randomSecret(10)}${owner?.customer.id.slice('cus'.length) ?? ''}`;

export const findOwner = (account: Account, id: string) =>
  account.customers[`cus${id.slice(id.lastIndexOf('_'))}`];

export const nowFor = ({ clockOffset }: CustomerRecord) =>
  Math.floor(Date.now() / 1000) + clockOffset;
