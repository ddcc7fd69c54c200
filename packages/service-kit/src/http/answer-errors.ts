import type { ErrorRequestHandler } from 'express';
import { HttpError, invalid, isOutage, tooLarge, unavailable } from '../errors.ts';
import type { Logger } from '../logger.ts';
import { REQUEST_ID_HEADER } from './observe-requests.ts';

/** How Express and its body parser describe a request that they could not read. */
interface UnreadableRequest {
  status?: number;
  type?: string;
  limit?: number;
}

function recognise(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (isOutage(error)) return unavailable();
  const { status = 500, type, limit } = (error ?? {}) as UnreadableRequest;
  if (limit !== undefined) return tooLarge(limit);
  if (type === 'entity.parse.failed')
    return invalid('The request body is not valid JSON.', { code: 'malformed_json' });
  if (error instanceof URIError) return invalid('The address is not correctly encoded.');
  // SDK errors have a status too, but only Express marks its own as fit to show.
  if (status < 500 && error instanceof Error && 'expose' in error)
    return invalid(`The request cannot be read: ${error.message}.`);
  return undefined;
}

export function answerErrors(logger: Logger): ErrorRequestHandler {
  // Express knows an error handler by its four parameters.
  return (err: unknown, req, res, _next) => {
    const requestId = req.get(REQUEST_ID_HEADER);
    const known = recognise(err);
    if (!known) logger.error({ err, requestId }, 'a request failed');
    else if (isOutage(err)) logger.warn({ err, requestId }, 'a dependency is down');

    if (res.headersSent) {
      res.destroy();
      return;
    }
    const failure =
      known ??
      new HttpError(500, { code: 'internal', message: 'Something went wrong on our side.' });
    if (failure.retryAfterSeconds) res.set('retry-after', String(failure.retryAfterSeconds));
    res
      .status(failure.status)
      .type('json')
      .json({ ...failure.body, requestId });
  };
}
