import type { ApiError } from '@larder/contracts';

/** A failure whose code and message are meant for the caller. */
export class HttpError extends Error {
  readonly status: number;
  readonly body: ApiError;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: number, body: ApiError, retryAfterSeconds?: number) {
    super(body.message);
    this.status = status;
    this.body = body;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** Each kind has a usual code. `extra` may replace it and add fields. */
const kind =
  (status: number, code: string) =>
  (message: string, extra: Partial<ApiError> = {}) =>
    new HttpError(status, { code, message, ...extra });

export const invalid = kind(400, 'invalid');
export const notSignedIn = kind(401, 'not_signed_in');
export const paymentRequired = kind(402, 'subscription_required');
export const forbidden = kind(403, 'forbidden');
export const notFound = kind(404, 'not_found');
export const conflict = kind(409, 'conflict');
export const cannotBeMet = kind(422, 'cannot_be_met');

/** A form shows the message beside this field. */
export const invalidField = (field: string, message: string, code = 'invalid') =>
  invalid(message, { code, fields: { [field]: message } });

export const tooLarge = (limitBytes: number) =>
  kind(
    413,
    'too_large',
  )(`The request body is over the limit of ${Math.round(limitBytes / 1024)} kB.`);

export const tooMany = (message: string, retryAfterSeconds: number) =>
  new HttpError(429, { code: 'too_many', message }, Math.max(1, Math.ceil(retryAfterSeconds)));

export const unavailable = (
  message = 'Larder is briefly unavailable. Please try again in a moment.',
) => new HttpError(503, { code: 'unavailable', message }, 2);

const OUTAGE_CODES =
  /^(ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH|08...|53300|57P0.|57014)$/;
// pg, knex and ioredis report a lost connection by message alone.
const OUTAGE_MESSAGES =
  /Connection terminated|not queryable|timeout expired|Query read timeout|Timeout acquiring a connection|Connection is closed|Stream isn't writeable|Command timed out|max retries per request/i;

/** Postgres or Redis cannot be reached, so trying again later may work. */
export const isOutage = (error: unknown) =>
  error instanceof Error &&
  (('code' in error && OUTAGE_CODES.test(String(error.code))) ||
    OUTAGE_MESSAGES.test(error.message));
