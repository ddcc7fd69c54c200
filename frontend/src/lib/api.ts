import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import {
  createApi,
  fetchBaseQuery,
  type BaseQueryApi,
  type BaseQueryFn,
  type FetchArgs,
} from '@reduxjs/toolkit/query/react';
import { useDispatch } from 'react-redux';
import { toApiFailure, type ApiFailure } from './api-error.ts';
import { isOffline } from './offline/connection.ts';
import { COPIED_QUERIES } from './offline/copies.ts';
import { replyOrCopy, type Reply } from './offline/reply-or-copy.ts';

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

async function ask(args: string | FetchArgs, context: BaseQueryApi): Promise<Reply> {
  const { data, error, meta } = await send(args, context, {});
  // A connection that drops in the middle of a reply has a status, but gave no answer.
  const wasCutOff = error?.status === 'PARSING_ERROR' && meta?.response?.ok;
  const status = wasCutOff ? 0 : (meta?.response?.status ?? 0);
  if (!context.signal.aborted) isOffline.set(status === 0);
  if (!error) return { data };
  // Reading the user again lets the route guards send them to sign in or to pay.
  if (ACCESS_LOST_STATUSES.includes(status) && context.endpoint !== 'currentUser') {
    context.dispatch(api.util.invalidateTags(['User']));
  }
  return { error: toApiFailure(status, error.data) };
}

const baseQuery: BaseQueryFn<string | FetchArgs, unknown, ApiFailure> = (args, context) => {
  const { endpoint, queryCacheKey = '', getState, dispatch } = context;
  const request = ask(args, context);
  const tag = COPIED_QUERIES.get(endpoint);
  const isRefresh = (getState() as ApiState).api.queries[queryCacheKey]?.data !== undefined;
  if (!tag || isRefresh) return request;
  return replyOrCopy(request, queryCacheKey, () => dispatch(api.util.invalidateTags([tag])));
};

/** The one API. Each feature injects its own endpoints. */
export const api = createApi({
  baseQuery,
  tagTypes: TAG_TYPES,
  keepUnusedDataFor: 5 * 60,
  refetchOnReconnect: true,
  endpoints: () => ({}),
});

export interface ApiState {
  api: ReturnType<typeof api.reducer>;
}

export type ApiDispatch = ThunkDispatch<ApiState, unknown, UnknownAction>;

export const useApiDispatch = useDispatch.withTypes<ApiDispatch>();
