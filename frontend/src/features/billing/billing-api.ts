import type { BodyOf, Checkout, PlanChange, Subscription } from '@larder/contracts';
import { api } from '../../lib/api.ts';

type PlanChoice = BodyOf<'createCheckout'>;
export type WantedCheckout = PlanChoice | { sessionId: string };

const post = (action: string) => (body: unknown) => ({
  url: `/api/subscription/${action}`,
  method: 'POST',
  body,
});

// A refusal too may come of something that billing has just learnt from Stripe.
const changing = (action: string) => ({
  query: post(action),
  invalidatesTags: ['User', 'Subscription'] as const,
});

export const {
  useSubscriptionQuery,
  usePlanChangeQuery,
  useCheckoutQuery,
  useGuestCheckoutMutation,
  useSyncSubscriptionMutation,
  useCancelSubscriptionMutation,
  useResumeSubscriptionMutation,
  useChangePlanMutation,
  useBillingPortalMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    subscription: build.query<Subscription, undefined>({
      query: () => '/api/subscription/status',
      providesTags: ['Subscription'],
    }),
    planChange: build.query<PlanChange, PlanChoice>({
      query: (params) => ({ url: '/api/subscription/change-preview', params }),
      keepUnusedDataFor: 0,
    }),
    // A query, since asking again gives the same open checkout.
    checkout: build.query<Checkout, WantedCheckout>({
      query: (wanted) =>
        'sessionId' in wanted
          ? { url: '/api/subscription/get-client-secret', params: wanted }
          : post('create-checkout')(wanted),
      keepUnusedDataFor: 0,
    }),
    guestCheckout: build.mutation<Checkout, BodyOf<'guestCheckout'>>({
      query: (body) => ({ url: '/api/checkout/guest', method: 'POST', body }),
      // The account may have been made before the payment page failed.
      invalidatesTags: (_checkout, error) => (error ? ['User'] : []),
    }),
    syncSubscription: build.mutation<Subscription, undefined>(changing('sync')),
    cancelSubscription: build.mutation<Subscription, undefined>(changing('cancel')),
    resumeSubscription: build.mutation<Subscription, undefined>(changing('resume')),
    changePlan: build.mutation<Subscription, BodyOf<'changePlan'>>(changing('change')),
    billingPortal: build.mutation<{ url: string }, undefined>({ query: post('portal') }),
  }),
});
