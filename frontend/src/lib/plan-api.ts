import type { Plan, ReplyOf, routes } from '@larder/contracts';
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
  }),
});

export const { usePlanQuery, usePreferencesQuery } = planApi;
