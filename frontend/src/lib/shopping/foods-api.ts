import type { IngredientSummary } from '@larder/contracts';
import { api } from '../api.ts';

export const { useFoodsQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    foods: build.query<IngredientSummary[], undefined>({
      query: () => '/api/ingredients',
      transformResponse: (foods: IngredientSummary[]) =>
        foods.toSorted((a, b) => a.name.localeCompare(b.name)),
    }),
  }),
});
