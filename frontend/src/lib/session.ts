import type { User } from '@larder/contracts';
import { isInGoodStanding } from '@larder/contracts/subscription-plans';
import { useCallback } from 'react';
import { api, useApiDispatch } from './api.ts';
import { deleteAllCopies } from './offline/copies.ts';
import { clearDeviceValues } from './offline/device-storage.ts';

const sessionApi = api.injectEndpoints({
  endpoints: (build) => ({
    currentUser: build.query<User | null, undefined>({
      query: () => '/api/user',
      providesTags: ['User'],
    }),
  }),
});

export const selectCurrentUser = sessionApi.endpoints.currentUser.select(undefined);

export function useCurrentUser() {
  const { currentData, error, refetch } = sessionApi.useCurrentUserQuery(undefined);
  const isKnown = currentData !== undefined;
  return {
    user: currentData ?? null,
    isLoading: !isKnown && !error,
    error: isKnown ? undefined : error,
    refetch,
  };
}

export const hasPaidAccess = ({ subscriptionTier, subscriptionStatus }: User) =>
  subscriptionTier === 'admin' || isInGoodStanding(subscriptionStatus);

const cleanups = new Set<() => unknown>([clearDeviceValues, deleteAllCopies]);

/** Registers the removal of what a user left on this device outside the API's cache. */
export function onSessionEnd(cleanup: () => unknown) {
  cleanups.add(cleanup);
}

/** Makes this the signed-in user. Nothing that was read for the previous one survives. */
export function useStartSession() {
  const dispatch = useApiDispatch();
  return useCallback(
    (user: User | null) => {
      dispatch(api.util.resetApiState());
      dispatch(
        sessionApi.util.upsertQueryEntries([
          { endpointName: 'currentUser', arg: undefined, value: user },
        ]),
      );
    },
    [dispatch],
  );
}

/** Forgets a user whose session has already ended on the server. */
export function useEndSession() {
  const setUser = useStartSession();
  return useCallback(async () => {
    await Promise.allSettled([...cleanups].map((cleanup) => Promise.resolve().then(cleanup)));
    setUser(null);
  }, [setUser]);
}
