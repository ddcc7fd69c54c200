import type { InputOf, Pantry, Plan, routes } from '@larder/contracts';
import { api, type ApiDispatch } from '../../lib/api.ts';
import { planApi } from '../../lib/plan-api.ts';

interface OfFood {
  ingredientId: string;
}
interface ShareLink {
  url: string | null;
}
interface Lifecycle<Reply> {
  dispatch: ApiDispatch;
  queryFulfilled: Promise<{ data: Reply }>;
}

/** The caller reports a failure. */
const whenDone = <Reply>({ queryFulfilled }: Lifecycle<Reply>, use: (reply: Reply) => void) =>
  queryFulfilled.then(
    ({ data }) => use(data),
    () => undefined,
  );

const showPantry = (_arg: unknown, lifecycle: Lifecycle<Pantry>): Promise<void> =>
  whenDone(lifecycle, (pantry) => {
    lifecycle.dispatch(groceryApi.util.updateQueryData('pantry', undefined, () => pantry));
  });

export const groceryApi = api.injectEndpoints({
  endpoints: (build) => ({
    pantry: build.query<Pantry, undefined>({
      query: () => '/api/pantry',
      providesTags: ['Pantry'],
    }),
    stockPantry: build.mutation<Pantry, OfFood & InputOf<typeof routes.stockPantry, 'body'>>({
      query: ({ ingredientId, ...body }) => ({
        url: `/api/pantry/${ingredientId}`,
        method: 'PUT',
        body,
      }),
      onQueryStarted: showPantry,
    }),
    unstockPantry: build.mutation<Pantry, string>({
      query: (ingredientId) => ({ url: `/api/pantry/${ingredientId}`, method: 'DELETE' }),
      onQueryStarted: showPantry,
    }),
    correctPrice: build.mutation<Pantry, OfFood & InputOf<typeof routes.correctPrice, 'body'>>({
      query: ({ ingredientId, ...body }) => ({
        url: `/api/prices/${ingredientId}`,
        method: 'PUT',
        body,
      }),
      onQueryStarted: showPantry,
    }),
    resetPrice: build.mutation<Pantry, string>({
      query: (ingredientId) => ({ url: `/api/prices/${ingredientId}`, method: 'DELETE' }),
      onQueryStarted: showPantry,
    }),
    repricePlan: build.mutation<Plan, number>({
      query: (id) => ({ url: `/api/meal-plans/${id}/reprice`, method: 'POST', body: {} }),
      invalidatesTags: (plan) => (plan ? ['GroceryList', 'PlanHistory', 'FavoritePlans'] : []),
      onQueryStarted: (id, lifecycle) =>
        whenDone(lifecycle, (plan) => {
          lifecycle.dispatch(
            planApi.util.updateQueryData('plan', id, (known) =>
              known.revision > plan.revision ? known : plan,
            ),
          );
        }),
    }),
    shareLink: build.query<ShareLink, number>({
      query: (id) => `/api/meal-plans/${id}/share`,
      keepUnusedDataFor: 0,
    }),
    setSharing: build.mutation<Partial<ShareLink>, { planId: number; isOn: boolean }>({
      query: ({ planId, isOn }) => ({
        url: `/api/meal-plans/${planId}/share`,
        method: isOn ? 'POST' : 'DELETE',
      }),
      onQueryStarted: ({ planId }, lifecycle): Promise<void> =>
        whenDone(lifecycle, ({ url = null }) => {
          lifecycle.dispatch(groceryApi.util.updateQueryData('shareLink', planId, () => ({ url })));
        }),
    }),
  }),
});
