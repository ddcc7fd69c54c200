import { subscriptionRoutes } from './subscription.ts';

export * from './subscription.ts';
export * from './subscription-plans.ts';

export const billingRoutes = { ...subscriptionRoutes };
