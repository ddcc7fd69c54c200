import { z } from 'zod';
import { newAccountSchema } from '../identity/sign-in.ts';
import { defineRoute } from '../route.ts';
import { STRIPE_ROUTE_TIMEOUT_MS, priceIdField, tierField } from './subscription.ts';

const BAD_SESSION_ID = 'Invalid session ID format';

const checkoutSchema = z.object({
  sessionId: z.string(),
  /** Only embedded Checkout has one. */
  clientSecret: z.null(),
  redirectUrl: z.url(),
  url: z.url(),
});

export type Checkout = z.infer<typeof checkoutSchema>;

const createCheckout = {
  method: 'post',
  service: 'gateway',
  access: 'user',
  body: z.object({ priceId: priceIdField }),
  reply: checkoutSchema,
} as const;

export const checkoutRoutes = {
  createCheckout: defineRoute({
    ...createCheckout,
    path: '/api/subscription/create-checkout',
    summary: "Open a checkout on Stripe's page, or return the one that is open",
  }),
  createSubscription: defineRoute({
    ...createCheckout,
    path: '/api/subscription/create',
    summary: 'The same as create-checkout, since no subscription starts without a card',
  }),
  findCheckout: defineRoute({
    method: 'get',
    path: '/api/subscription/get-client-secret',
    service: 'billing',
    access: 'user',
    summary: "The address of the user's open checkout",
    query: z.object({
      sessionId: z.string(BAD_SESSION_ID).regex(/^cs_\w{1,200}$/, BAD_SESSION_ID),
    }),
    reply: checkoutSchema,
    timeoutMs: STRIPE_ROUTE_TIMEOUT_MS,
  }),
  guestCheckout: defineRoute({
    method: 'post',
    path: '/api/checkout/guest',
    service: 'gateway',
    access: 'public',
    summary: 'Create an account, sign in and open a checkout',
    body: z.object({ user: newAccountSchema, plan: tierField }),
    reply: checkoutSchema,
  }),
  openCheckout: defineRoute({
    method: 'post',
    path: '/internal/checkouts',
    service: 'billing',
    access: 'internalUser',
    summary: 'Bind the user to a Stripe customer, and open their one checkout',
    body: z.object({ tier: tierField, email: z.string().nullable() }),
    reply: checkoutSchema,
    timeoutMs: STRIPE_ROUTE_TIMEOUT_MS,
  }),
};
