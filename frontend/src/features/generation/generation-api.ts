import type { PlanRequest } from '@larder/contracts';
import { api } from '../../lib/api.ts';

export const generationApi = api.injectEndpoints({
  endpoints: (build) => ({
    startGeneration: build.mutation<
      { generationId: string },
      { key: string; request: PlanRequest }
    >({
      query: ({ key, request }) => ({
        url: '/api/meal-plans/generate',
        method: 'POST',
        headers: { prefer: 'respond-async', 'idempotency-key': key },
        body: request,
      }),
    }),
  }),
});
