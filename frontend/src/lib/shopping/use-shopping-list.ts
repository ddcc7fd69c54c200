import { useCallback, useEffect, useMemo } from 'react';
import { isApiFailure } from '../api-error.ts';
import { useApiDispatch } from '../api.ts';
import { isOffline } from '../offline/connection.ts';
import { installApp } from '../offline/install-app.ts';
import { listApi } from './list-api.ts';
import { sendChanges } from './send-changes.ts';
import { recordChange, useUnsentChanges, withChanges, type ListChange } from './unsent-changes.ts';

/** The live list with this device's unsent changes on top, so a tick never waits for the network. */
export function useShoppingList(listPath: string) {
  const dispatch = useApiDispatch();
  const { currentData, error, refetch } = listApi.useGroceryListQuery(listPath);
  const everyUnsent = useUnsentChanges();
  const offline = isOffline.useValue();
  const isGone = currentData === null || (isApiFailure(error) && error.status === 404);

  const { list, unsentCount } = useMemo(() => {
    const unsent = everyUnsent.filter((change) => change.listPath === listPath);
    return {
      list: currentData && !isGone ? withChanges(currentData, unsent) : undefined,
      unsentCount: unsent.length,
    };
  }, [currentData, isGone, everyUnsent, listPath]);

  const isLoaded = list !== undefined;
  useEffect(() => {
    if (isLoaded) installApp();
  }, [isLoaded]);
  useEffect(() => {
    if (!offline) void sendChanges(dispatch);
  }, [offline, dispatch]);

  const change = useCallback(
    (listChange: ListChange) => {
      recordChange(listPath, listChange);
      void sendChanges(dispatch);
    },
    [listPath, dispatch],
  );

  return { list, isGone, error, refetch, offline, unsentCount, change };
}

export type ListState = ReturnType<typeof useShoppingList>;
