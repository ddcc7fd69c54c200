import { checkoutRoutes } from './checkout.ts';
import { billingReportRoutes } from './report.ts';
import { subscriptionRoutes } from './subscription.ts';

export type { Checkout } from './checkout.ts';
export type { BillingReport } from './report.ts';
export type { PlanChange, Subscription } from './subscription.ts';
export * from './stripe-account.ts';
export * from './subscription-plans.ts';

export const billingRoutes = { ...subscriptionRoutes, ...checkoutRoutes, ...billingReportRoutes };
