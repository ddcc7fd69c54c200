import type { BillingReport, ReplyOf, routes } from '@larder/contracts';
import { api } from '../../lib/api.ts';

export const {
  useBillingReportQuery,
  useReconcileMutation,
  useTestAccountsQuery,
  useSetUpTestAccountsMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    billingReport: build.query<BillingReport, undefined>({
      query: () => '/api/admin/billing',
      providesTags: ['Subscription'],
    }),
    reconcile: build.mutation<BillingReport, undefined>({
      query: () => ({ url: '/api/admin/billing/reconcile', method: 'POST' }),
      invalidatesTags: ['Subscription'],
    }),
    testAccounts: build.query<ReplyOf<typeof routes.listTestAccounts>, undefined>({
      query: () => '/api/setup-test-accounts',
      providesTags: ['Subscription'],
    }),
    setUpTestAccounts: build.mutation<ReplyOf<typeof routes.setUpTestAccounts>, undefined>({
      query: () => ({ url: '/api/setup-test-accounts', method: 'POST' }),
      invalidatesTags: ['Subscription'],
    }),
  }),
});
