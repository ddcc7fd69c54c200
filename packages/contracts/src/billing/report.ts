import { z } from 'zod';
import { defineRoute } from '../route.ts';

const billingReportSchema = z.object({
  /** Without test accounts. */
  subscribers: z.array(z.object({ status: z.string(), count: z.int() })),
  /** Dollars from active subscriptions, an annual one counting a twelfth. */
  monthlyRevenue: z.number(),
  pendingWebhooks: z.int(),
  reconciliation: z.object({
    finishedAt: z.iso.datetime().nullable(),
    checked: z.int(),
    /** Customers whose state could not be read from Stripe. */
    failed: z.int(),
  }),
  mismatchCount: z.int(),
  /** The latest, each already repaired. */
  mismatches: z.array(
    z.object({
      id: z.int(),
      userId: z.int(),
      foundAt: z.iso.datetime(),
      differences: z.array(z.object({ field: z.string(), stored: z.string(), actual: z.string() })),
    }),
  ),
});

export type BillingReport = z.infer<typeof billingReportSchema>;

export const billingReportRoutes = {
  billingReport: defineRoute({
    method: 'get',
    path: '/api/admin/billing',
    service: 'billing',
    access: 'admin',
    summary: 'Subscribers by status, monthly revenue and reconciliation mismatches',
    reply: billingReportSchema,
  }),
  reconcileBilling: defineRoute({
    method: 'post',
    path: '/api/admin/billing/reconcile',
    service: 'billing',
    access: 'admin',
    summary: 'Compare every subscription with Stripe now, and repair what differs',
    reply: billingReportSchema,
    timeoutMs: 300_000,
  }),
};
