import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';

const PLAN_CHOICE = 'Choose the monthly or the annual plan.';
export const tierField = z.enum(['monthly', 'annual'], PLAN_CHOICE);
export const priceIdField = z.enum(['price_monthly', 'price_annual'], PLAN_CHOICE);

/** Long enough for the Stripe SDK to use up its retries. */
export const STRIPE_ROUTE_TIMEOUT_MS = 40_000;

export const subscriptionSchema = z.object({
  /** One of Stripe's statuses, `none`, or `pending` until the first checkout. */
  status: z.string(),
  tier: z.enum(['monthly', 'annual', 'admin']).nullable(),
  /** When it renews or, if it is ending or has ended, its last moment. */
  endDate: z.iso.datetime().nullable(),
  isEnding: z.boolean(),
  /** Dollars for each period, which for an early subscriber may not be today's price. */
  price: z.number().nullable(),
  trialAvailable: z.boolean(),
  hasPortal: z.boolean(),
});

const planChangeSchema = z.object({
  dueNow: z.number(),
  /** What is left of the old plan after the new one's first period. It pays later invoices. */
  credit: z.number(),
  /** Set while a trial goes on, which is when the first charge comes. */
  trialEndDate: z.iso.datetime().nullable(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
export type PlanChange = z.infer<typeof planChangeSchema>;

const throughStripe = {
  method: 'post',
  service: 'billing',
  access: 'user',
  timeoutMs: STRIPE_ROUTE_TIMEOUT_MS,
} as const;

export const subscriptionRoutes = {
  subscriptionPlans: defineRoute({
    method: 'get',
    path: '/api/subscription/plans',
    service: 'billing',
    access: 'public',
    summary: 'The plans on offer',
    reply: z.array(
      z.object({
        id: priceIdField,
        tier: tierField,
        name: z.string(),
        description: z.string(),
        price: z.number(),
        interval: z.enum(['month', 'year']),
        features: z.array(z.string()),
      }),
    ),
  }),
  subscriptionStatus: defineRoute({
    method: 'get',
    path: '/api/subscription/status',
    service: 'billing',
    access: 'user',
    summary: "The user's subscription",
    reply: subscriptionSchema,
  }),
  markPending: defineRoute({
    method: 'post',
    path: '/internal/subscriptions/pending',
    service: 'billing',
    access: 'internalUser',
    summary: 'Note the plan that a new user chose, until their first checkout',
    body: z.object({ tier: tierField.nullable() }),
    reply: okSchema,
  }),
  syncSubscription: defineRoute({
    ...throughStripe,
    path: '/api/subscription/sync',
    summary: "Read the subscription from Stripe, on returning from one of Stripe's pages",
    reply: subscriptionSchema,
  }),
  cancelSubscription: defineRoute({
    ...throughStripe,
    path: '/api/subscription/cancel',
    summary: 'Cancel at the end of the period, or at once if the period is not paid for',
    reply: subscriptionSchema,
  }),
  resumeSubscription: defineRoute({
    ...throughStripe,
    path: '/api/subscription/resume',
    summary: 'Undo a cancellation that has not yet taken effect',
    reply: subscriptionSchema,
  }),
  previewPlanChange: defineRoute({
    ...throughStripe,
    method: 'get',
    path: '/api/subscription/change-preview',
    summary: 'What changing plan now would cost',
    query: z.object({ priceId: priceIdField }),
    reply: planChangeSchema,
  }),
  changePlan: defineRoute({
    ...throughStripe,
    path: '/api/subscription/change',
    summary: 'Change plan, unless that costs more now than the preview showed',
    body: z.object({
      priceId: priceIdField,
      dueNow: z.number('Send the amount that the preview showed, as dueNow.').min(0),
    }),
    reply: subscriptionSchema,
  }),
  openBillingPortal: defineRoute({
    ...throughStripe,
    path: '/api/subscription/portal',
    summary: "A short-lived link to Stripe's page for cards and invoices",
    reply: z.object({ url: z.url() }),
  }),
  stripeWebhook: defineRoute({
    method: 'post',
    path: '/api/subscription/webhook',
    service: 'billing',
    access: 'webhook',
    summary: 'Receive a signed event from Stripe',
    rawBody: true,
    maxBodyBytes: 1024 * 1024,
    reply: okSchema,
  }),
};
