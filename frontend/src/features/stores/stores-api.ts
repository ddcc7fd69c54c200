import type { InputOf, ReplyOf, routes, StoreSearch } from '@larder/contracts';
import { api } from '../../lib/api.ts';

type StoreList = ReplyOf<typeof routes.storeListStatus>;
export type OrderOptions = InputOf<typeof routes.orderGroceries, 'body'>;
export type OrderStore = Omit<OrderOptions, 'trip'>;

const ORDER_TIMEOUT_MS = 30_000;

export const storesApi = api.injectEndpoints({
  endpoints: (build) => ({
    // A mutation is never cached, and Google's results may not be.
    findStores: build.mutation<StoreSearch, string>({
      query: (zipCode) => ({ url: '/api/store-locator', params: { zipCode } }),
    }),
    orderGroceries: build.mutation<
      ReplyOf<typeof routes.orderGroceries>,
      OrderOptions & { planId: number }
    >({
      query: ({ planId, ...body }) => ({
        url: `/api/meal-plans/${planId}/instacart`,
        method: 'POST',
        body,
        timeout: ORDER_TIMEOUT_MS,
      }),
    }),
    storeList: build.query<StoreList, undefined>({ query: () => '/api/admin/store-list' }),
    refreshStoreList: build.mutation<StoreList, undefined>({
      query: () => ({ url: '/api/admin/store-list', method: 'POST' }),
    }),
  }),
});
