import type { ListChanges, ShoppingList } from '@larder/contracts';
import { current } from '@reduxjs/toolkit';
import { copyWithStructuralSharing } from '@reduxjs/toolkit/query';
import { api } from '../api.ts';
import { followList } from './follow-list.ts';

const SEND_TIMEOUT_MS = 15_000;

/** A list is known by its address, which is the owner's or a share link's. */
export const ownListPath = (planId: number) => `/api/meal-plans/${planId}/list`;
export const sharedListPath = (token: string) => `/api/shared-lists/${encodeURIComponent(token)}`;

/** Replies and events overtake each other on a slow link. Unchanged items keep their identity. */
function newerOf(known: ShoppingList | null, arrived: ShoppingList | null) {
  if (!known || !arrived) return arrived;
  if (known.version > arrived.version) return known;
  return copyWithStructuralSharing(current(known), arrived);
}

export const listApi = api.injectEndpoints({
  endpoints: (build) => ({
    groceryList: build.query<ShoppingList | null, string>({
      query: (listPath) => listPath,
      providesTags: (_list, _error, id) => [{ type: 'GroceryList', id }],
      merge: newerOf,
      // A list that nobody follows goes stale, and a deleted plan may be restored.
      keepUnusedDataFor: 0,
      async onCacheEntryAdded(listPath, lifecycle) {
        const { cacheDataLoaded, cacheEntryRemoved, dispatch } = lifecycle;
        const loaded = await cacheDataLoaded.catch(() => undefined);
        if (!loaded) return;
        const stop = followList(listPath, loaded.data, {
          onList: (list) => lifecycle.updateCachedData((known) => newerOf(known, list)),
          onRefused: () => {
            dispatch(api.util.invalidateTags([{ type: 'GroceryList', id: listPath }]));
          },
        });
        await cacheEntryRemoved;
        stop();
      },
    }),
    changeList: build.mutation<ShoppingList, { listPath: string; changes: ListChanges }>({
      query: ({ listPath, changes }) => ({
        url: listPath,
        method: 'PATCH',
        body: changes,
        timeout: SEND_TIMEOUT_MS,
      }),
    }),
  }),
});

export const acceptList = (listPath: string, list: ShoppingList | null) =>
  listApi.util.updateQueryData('groceryList', listPath, (known) => newerOf(known, list));
