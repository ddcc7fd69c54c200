import type {
  CatalogRecipe,
  FlaggedRecipe,
  InputOf,
  RecipeDraft,
  RecipeSearch,
  ReplyOf,
  routes,
} from '@larder/contracts';
import { api } from '../../lib/api.ts';

type Routes = typeof routes;
export type Search = Omit<RecipeSearch, 'offset'>;
export type RecipeParts = ReplyOf<Routes['splitRecipeText']>;
export type Preview = ReplyOf<Routes['previewRecipe']>;
type FavoritePlansPage = ReplyOf<Routes['listFavoritePlanCards']>;

const MARKED = { type: 'Recipes', id: 'marked' } as const;

export const {
  useFavoritePlansInfiniteQuery,
  useFavoriteRecipesQuery,
  useRecipeSearchInfiniteQuery,
  useSplitRecipeTextMutation,
  useRecipePreviewQuery,
  useSaveOwnRecipeMutation,
  useDeleteOwnRecipeMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    favoritePlans: build.infiniteQuery<FavoritePlansPage, undefined, number>({
      infiniteQueryOptions: {
        initialPageParam: 0,
        getNextPageParam: ({ nextBefore }) => nextBefore,
      },
      query: ({ pageParam }) => `/api/favorites${pageParam ? `?before=${pageParam}` : ''}`,
      providesTags: ['FavoritePlans', 'PlanHistory', 'Preferences'],
    }),
    favoriteRecipes: build.query<FlaggedRecipe[], undefined>({
      query: () => '/api/recipes/favorites',
      providesTags: [MARKED, 'Preferences'],
    }),
    recipeSearch: build.infiniteQuery<ReplyOf<Routes['searchRecipes']>, Search, number>({
      infiniteQueryOptions: {
        initialPageParam: 0,
        getNextPageParam: ({ nextOffset }) => nextOffset,
      },
      query: ({ queryArg, pageParam }) => ({
        url: '/api/recipes',
        params: { ...queryArg, offset: pageParam },
      }),
      // A new favourite sorts first, but must not jump away from under the pointer.
      providesTags: (_pages, _error, { among }) => [
        among === 'neverAgain' ? MARKED : 'Recipes',
        'Preferences',
      ],
    }),
    splitRecipeText: build.mutation<RecipeParts, string>({
      query: (text) => ({ method: 'POST', url: '/api/own-recipes/split', body: { text } }),
    }),
    recipePreview: build.query<Preview, InputOf<Routes['previewRecipe'], 'body'>>({
      query: (body) => ({ method: 'POST', url: '/api/own-recipes/preview', body }),
      keepUnusedDataFor: 10,
    }),
    saveOwnRecipe: build.mutation<
      CatalogRecipe,
      RecipeDraft & { dbId?: number | null; revision?: number }
    >({
      query: ({ dbId, ...body }) =>
        dbId
          ? { method: 'PUT', url: `/api/own-recipes/${dbId}`, body }
          : { method: 'POST', url: '/api/own-recipes', body },
      invalidatesTags: ['Recipes'],
    }),
    deleteOwnRecipe: build.mutation<unknown, number>({
      query: (dbId) => ({ method: 'DELETE', url: `/api/own-recipes/${dbId}` }),
      invalidatesTags: ['Recipes'],
    }),
  }),
});
