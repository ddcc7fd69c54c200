import { z } from 'zod';
import { tierField } from '../billing/subscription.ts';
import { defineRoute, okSchema } from '../route.ts';

export const TEST_ACCOUNTS = [
  { username: 'test_annual', status: 'active', tier: 'annual' },
  { username: 'test_monthly', status: 'active', tier: 'monthly' },
  { username: 'test_trial', status: 'trialing', tier: 'monthly' },
] as const;

const testAccountSchema = z.object({
  id: z.int(),
  username: z.string(),
  subscriptionStatus: z.enum(['active', 'trialing']),
  subscriptionTier: tierField,
});
const withPasswordsSchema = z.object({
  accounts: z.array(testAccountSchema.extend({ password: z.string() })),
});

export const testAccountRoutes = {
  listTestAccounts: defineRoute({
    method: 'get',
    path: '/api/setup-test-accounts',
    service: 'identity',
    access: 'admin',
    summary: 'The test accounts that exist',
    reply: z.object({ accounts: z.array(testAccountSchema) }),
  }),
  setUpTestAccounts: defineRoute({
    method: 'post',
    path: '/api/setup-test-accounts',
    service: 'gateway',
    access: 'admin',
    summary: 'Create or reset the three test accounts, and show their new passwords once',
    reply: withPasswordsSchema,
  }),
  resetTestAccounts: defineRoute({
    method: 'post',
    path: '/internal/test-accounts',
    service: 'identity',
    access: 'internal',
    summary: 'Create the test accounts, or give them new passwords',
    reply: withPasswordsSchema,
  }),
  setTestSubscriptions: defineRoute({
    method: 'put',
    path: '/internal/test-subscriptions',
    service: 'billing',
    access: 'internal',
    summary: 'Give the test accounts their status and tier, without Stripe',
    body: z.object({ accounts: z.array(testAccountSchema).max(TEST_ACCOUNTS.length) }),
    reply: okSchema,
  }),
};
