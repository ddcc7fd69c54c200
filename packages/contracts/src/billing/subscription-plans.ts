export const TRIAL_DAYS = 14;

const FEATURES = [
  'Meal plans for 1 to 30 days',
  'Nutrition and cost computed from ingredients',
  'Allergy and diet checks on every recipe',
  'Grocery lists by store section',
  'Favorites, swaps and your own recipes',
];

export const SUBSCRIPTION_PLANS = [
  {
    id: 'price_monthly',
    tier: 'monthly',
    name: 'Monthly',
    description: 'Pay month by month.',
    price: 6.99,
    interval: 'month',
    features: FEATURES,
  },
  {
    id: 'price_annual',
    tier: 'annual',
    name: 'Annual',
    description: 'Pay once a year, for less.',
    price: 69.99,
    interval: 'year',
    features: FEATURES,
  },
] as const;

const [monthly, annual] = SUBSCRIPTION_PLANS;

export const ANNUAL_SAVINGS_PERCENT = Math.round(100 * (1 - annual.price / (12 * monthly.price)));

export type SubscriptionPlan = (typeof SUBSCRIPTION_PLANS)[number];
export type Tier = SubscriptionPlan['tier'];

export const PLAN_BY_TIER = { monthly, annual };
export const PLAN_BY_PRICE_ID = { price_monthly: monthly, price_annual: annual };

/** A trial, or a period that is paid for. */
export const isInGoodStanding = (status: string) => status === 'active' || status === 'trialing';

/** Whether a subscription exists that may still charge, so that a second must not start. */
export const isLive = (status: string) =>
  !['none', 'pending', 'canceled', 'incomplete_expired'].includes(status);
