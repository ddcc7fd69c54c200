import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import {
  createApi,
  fetchBaseQuery,
  type BaseQueryFn,
  type FetchArgs,
} from '@reduxjs/toolkit/query/react';
import { useDispatch } from 'react-redux';
import { toApiFailure, type ApiFailure } from './api-error.ts';

const TAG_TYPES = [
  'User',
  'Subscription',
  'Plan',
  'PlanHistory',
  'Preferences',
  'GroceryList',
  'Pantry',
  'FavoritePlans',
  'Recipes',
] as const;

const ACCESS_LOST_STATUSES = [401, 402];

const send = fetchBaseQuery({ credentials: 'include' });

const baseQuery: BaseQueryFn<string | FetchArgs, unknown, ApiFailure> = async (
  args,
  context,
  options,
) => {
  const { data, error, meta } = await send(args, context, options);
  if (!error) return { data };
  const status = meta?.response?.status ?? 0;
  // Reading the user again lets the route guards send them to sign in or to pay.
  if (ACCESS_LOST_STATUSES.includes(status) && context.endpoint !== 'currentUser') {
    context.dispatch(api.util.invalidateTags(['User']));
  }
  return { error: toApiFailure(status, error.data) };
};

/** The one API. Each feature injects its own endpoints. */
export const api = createApi({
  baseQuery,
  tagTypes: TAG_TYPES,
  keepUnusedDataFor: 5 * 60,
  endpoints: () => ({}),
});

export interface ApiState {
  api: ReturnType<typeof api.reducer>;
}

export const useApiDispatch =
  useDispatch.withTypes<ThunkDispatch<ApiState, unknown, UnknownAction>>();
