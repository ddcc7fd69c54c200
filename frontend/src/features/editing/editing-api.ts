import type { Alternatives, Plan, PlanEdit } from '@larder/contracts';
import { api } from '../../lib/api.ts';
import { planApi } from '../../lib/plan-api.ts';

export type Change =
  | { action: 'edits'; edit: PlanEdit; confirm?: boolean }
  | { action: 'undo' }
  | { action: 'regenerate' };

export const editingApi = api.injectEndpoints({
  endpoints: (build) => ({
    // The revision is only part of the cache key: what an alternative costs depends on the rest.
    alternatives: build.query<Alternatives, { planId: number; revision: number; slotId: string }>({
      query: ({ planId, slotId }) => ({
        url: `/api/meal-plans/${planId}/alternatives`,
        params: { slotId },
      }),
      providesTags: ['Recipes', 'Preferences'],
      keepUnusedDataFor: 10,
    }),
    changePlan: build.mutation<Plan, Change & { planId: number; revision: number }>({
      query: ({ planId, action, ...body }) => ({
        url: `/api/meal-plans/${planId}/${action}`,
        method: 'POST',
        body,
      }),
      async onQueryStarted({ planId }, { dispatch, queryFulfilled }) {
        const { data: changed } = await queryFulfilled.catch(() => ({ data: undefined }));
        if (!changed) return;
        dispatch(
          planApi.util.updateQueryData('plan', planId, (shown) =>
            shown.revision > changed.revision ? shown : changed,
          ),
        );
      },
      invalidatesTags: (_plan, error, { planId }) => {
        if (!error) return ['GroceryList', 'PlanHistory', 'FavoritePlans'];
        // A refusal changed nothing. After any other failure, the plan on screen may be out of date.
        return error.status === 422 ? [] : [{ type: 'Plan', id: planId }];
      },
    }),
  }),
});

export const { useAlternativesQuery } = editingApi;
