import type { Store } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query';
import { isApiFailure } from '../api-error.ts';
import { api, type ApiState } from '../api.ts';
import { selectCurrentUser } from '../session.ts';
import { isOffline } from './connection.ts';
import {
  COPIED_QUERIES,
  copiesOwner,
  deleteAllCopies,
  deleteCopy,
  deleteOldCopies,
  saveCopy,
} from './copies.ts';

/** Mirrors the copied queries to the device, whether a reply, an edit or a stream changed them. */
export function keepCopies(store: Store<ApiState>) {
  const mirrored = new Map<string, unknown>();
  let knownUserId: number | null | undefined;

  function noteUser(userId: number | null) {
    if (userId === knownUserId) return;
    const changedUnderUs = typeof knownUserId === 'number';
    knownUserId = userId;
    if (copiesOwner.read() !== userId) {
      copiesOwner.write(userId);
      void deleteAllCopies();
    } else if (userId !== null) void deleteOldCopies();
    // The session ended or was replaced, and the cache still holds what the last user read.
    if (changedUnderUs) store.dispatch(api.util.resetApiState());
  }

  store.subscribe(() => {
    const user = selectCurrentUser(store.getState()).data;
    if (user === undefined) {
      knownUserId = undefined;
      mirrored.clear();
      return;
    }
    noteUser(user?.id ?? null);

    for (const [key, query] of Object.entries(store.getState().api.queries)) {
      if (!COPIED_QUERIES.has(query?.endpointName ?? '')) continue;
      const isGone = isApiFailure(query?.error) && query.error.status === 404;
      const data = isGone ? null : query?.data;
      if (data === undefined || data === mirrored.get(key)) continue;
      if (knownUserId !== copiesOwner.read()) return;
      mirrored.set(key, data);
      if (data !== null) void saveCopy(key, knownUserId, data);
      else if (query?.endpointName !== 'currentUser') void deleteCopy(key);
    }
  });

  copiesOwner.onChangeInOtherTab((ownerId) => {
    if (ownerId !== knownUserId) store.dispatch(api.util.resetApiState());
  });
  addEventListener('offline', () => isOffline.set(true));
  setupListeners(store.dispatch);
}
