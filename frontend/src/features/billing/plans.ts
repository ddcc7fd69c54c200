import { SUBSCRIPTION_PLANS, type SubscriptionPlan } from '@larder/contracts/subscription-plans';
import { formatDollars } from '../../lib/format.ts';

export const findPlan = (tier: string | null) =>
  SUBSCRIPTION_PLANS.find((plan) => plan.tier === tier);

export const checkoutPath = ({ tier }: SubscriptionPlan) => `/subscription/create?plan=${tier}`;

export const loginPath = ({ tier }: SubscriptionPlan) => `/login?redirect=pricing&plan=${tier}`;

export const pricePerPeriod = ({ price, interval }: { price: number; interval: string }) =>
  `${formatDollars(price)} a ${interval}`;
