import type { Plan, PlanSummary, ReplyOf, routes } from '@larder/contracts';
import { api } from './api.ts';

export const planApi = api.injectEndpoints({
  endpoints: (build) => ({
    plan: build.query<Plan, number>({
      query: (id) => `/api/meal-plans/${id}`,
      providesTags: (_plan, _error, id) => [{ type: 'Plan', id }],
    }),
    preferences: build.query<ReplyOf<typeof routes.getPreferences>, undefined>({
      query: () => '/api/preferences',
      providesTags: ['Preferences'],
    }),
    renamePlan: build.mutation<PlanSummary, { id: number; name: string }>({
      query: (body) => ({ url: '/api/meal-plans', method: 'POST', body }),
      invalidatesTags: (saved, _error, { id }) =>
        saved ? [{ type: 'Plan', id }, 'PlanHistory', 'FavoritePlans'] : [],
    }),
    reusePlan: build.mutation<Plan, { id: number; startDate: string }>({
      query: ({ id, ...body }) => ({ url: `/api/meal-plans/${id}/reuse`, method: 'POST', body }),
      invalidatesTags: (plan) => (plan ? ['PlanHistory', 'Preferences'] : []),
    }),
  }),
});

export const { usePlanQuery, usePreferencesQuery, useRenamePlanMutation, useReusePlanMutation } =
  planApi;
