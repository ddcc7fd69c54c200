import type { ReplyOf, routes } from '@larder/contracts';
import { api } from '../../lib/api.ts';

type HistoryPage = ReplyOf<typeof routes.listPlans>;

export const historyApi = api.injectEndpoints({
  endpoints: (build) => ({
    planHistory: build.infiniteQuery<HistoryPage, undefined, number>({
      infiniteQueryOptions: { initialPageParam: 0, getNextPageParam: (page) => page.nextBefore },
      query: ({ pageParam }) => `/api/meal-plans${pageParam ? `?before=${pageParam}` : ''}`,
      providesTags: ['PlanHistory'],
    }),
    setPlanDeleted: build.mutation<unknown, { id: number; deleted: boolean }>({
      query: ({ id, deleted }) =>
        deleted
          ? { url: `/api/meal-plans/${id}`, method: 'DELETE' }
          : { url: `/api/meal-plans/${id}/restore`, method: 'POST' },
      invalidatesTags: (_reply, _error, { id }) => [
        'PlanHistory',
        'Preferences',
        'FavoritePlans',
        { type: 'Plan', id },
      ],
    }),
  }),
});
