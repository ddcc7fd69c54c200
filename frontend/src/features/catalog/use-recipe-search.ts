import { useRecipeSearchInfiniteQuery, type Search } from './catalog-api.ts';

export function useRecipeSearch(search: Search) {
  const query = useRecipeSearchInfiniteQuery(search, { refetchOnMountOrArgChange: true });
  const pages = query.data?.pages;
  return { query, recipes: pages?.flatMap(({ recipes }) => recipes), total: pages?.[0]?.total };
}
