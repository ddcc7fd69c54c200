import { z } from 'zod';
import { subscriptionSchema } from '../billing/subscription.ts';
import { defineRoute } from '../route.ts';

export const accountSchema = z.object({
  id: z.int(),
  username: z.string(),
  email: z.string().nullable(),
  role: z.enum(['member', 'admin']),
  createdAt: z.iso.datetime(),
});

export const userSchema = accountSchema.extend({
  /** `unknown` while billing cannot be reached. */
  subscriptionStatus: z.string(),
  subscriptionTier: subscriptionSchema.shape.tier,
});

export const sessionSchema = z.object({ sessionId: z.string(), account: accountSchema });

export type Account = z.infer<typeof accountSchema>;
export type User = z.infer<typeof userSchema>;
export type Session = z.infer<typeof sessionSchema>;

export const userRoutes = {
  currentUser: defineRoute({
    method: 'get',
    path: '/api/user',
    service: 'gateway',
    access: 'public',
    summary: 'The signed-in user, or null',
    reply: userSchema.nullable(),
  }),
  resolveSession: defineRoute({
    method: 'post',
    path: '/internal/sessions/resolve',
    service: 'identity',
    access: 'internal',
    summary: 'The live session behind a cookie, or null',
    body: z.object({ token: z.string() }),
    reply: sessionSchema.nullable(),
  }),
};
