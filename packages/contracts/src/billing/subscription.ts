import { z } from 'zod';
import { defineRoute } from '../route.ts';

export const subscriptionSchema = z.object({
  /** One of Stripe's statuses, `none`, or `pending` until the first checkout. */
  status: z.string(),
  tier: z.enum(['monthly', 'annual', 'admin']).nullable(),
  endDate: z.iso.datetime().nullable(),
});

export type Subscription = z.infer<typeof subscriptionSchema>;

export const subscriptionRoutes = {
  subscriptionStatus: defineRoute({
    method: 'get',
    path: '/api/subscription/status',
    service: 'billing',
    access: 'user',
    summary: "The user's subscription",
    reply: subscriptionSchema,
  }),
};
