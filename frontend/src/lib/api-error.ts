import type { ApiError } from '@larder/contracts';

/** A failed call. The status is 0 when the server was never reached. */
export type ApiFailure = ApiError & { status: number };

const FALLBACK = 'Something went wrong. Please try again.';

/** For these codes the server has nothing particular to say. For the rest its message names the cause. */
const MESSAGES: Record<string, string> = {
  offline: "We couldn't reach Larder. Check your connection and try again.",
  internal: 'Something went wrong on our side. Please try again.',
  subscription_required: 'This needs an active subscription or trial.',
  bad_reply: 'Larder is briefly unavailable. Please try again in a moment.',
};

const isApiError = (value: unknown): value is ApiError =>
  typeof value === 'object' &&
  value !== null &&
  'code' in value &&
  typeof value.code === 'string' &&
  'message' in value &&
  typeof value.message === 'string';

export const isApiFailure = (value: unknown): value is ApiFailure =>
  isApiError(value) && typeof value.status === 'number';

/** A body that is not the API's own, such as a proxy's error page, is never shown. */
export function toApiFailure(status: number, body?: unknown): ApiFailure {
  const error = isApiError(body)
    ? body
    : { code: status === 0 ? 'offline' : 'bad_reply', message: FALLBACK };
  return { ...error, status, message: MESSAGES[error.code] ?? error.message };
}

export const errorMessage = (error: unknown, fallback = FALLBACK) =>
  isApiFailure(error) ? error.message : fallback;

export const fieldErrors = (error: unknown): Record<string, string> =>
  (isApiFailure(error) ? error.fields : undefined) ?? {};
