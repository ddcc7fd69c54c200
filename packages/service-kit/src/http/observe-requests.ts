import { randomUUID } from 'node:crypto';
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, propagation } from '@opentelemetry/api';
import type { Request, RequestHandler } from 'express';
import { traceIdOf, type Logger } from '../logger.ts';
import { SECONDS_BUCKETS, meter, tracer } from '../telemetry/signals.ts';

export const REQUEST_ID_HEADER = 'x-request-id';

const duration = meter.createHistogram('larder_http_request_duration_seconds', {
  description: 'Time to answer a request',
  advice: SECONDS_BUCKETS,
});

/** The pattern, never the URL: paths and queries hold tokens and what people type. */
const routePattern = (req: Request) =>
  (req.route as { path?: unknown } | undefined)?.path?.toString() ?? 'other';

/** One span, one measurement and one log line for each request. */
export function observeRequests(
  logger: Logger,
  { isPublic }: { isPublic: boolean },
): RequestHandler {
  return (req, res, next) => {
    const startedAt = performance.now();
    // A public client chooses neither its request id nor its trace.
    const requestId = (isPublic ? undefined : req.get(REQUEST_ID_HEADER)) ?? randomUUID();
    const parent = isPublic ? ROOT_CONTEXT : propagation.extract(ROOT_CONTEXT, req.headers);
    req.headers[REQUEST_ID_HEADER] = requestId;
    if (isPublic) res.setHeader(REQUEST_ID_HEADER, requestId);

    tracer.startActiveSpan(req.method, { kind: SpanKind.SERVER }, parent, (span) => {
      res.once('close', () => {
        const ms = performance.now() - startedAt;
        const labels = { method: req.method, route: routePattern(req), status: res.statusCode };
        duration.record(ms / 1000, labels);
        span.updateName(`${labels.method} ${labels.route}`).setAttributes(labels);
        if (labels.status >= 500) span.setStatus({ code: SpanStatusCode.ERROR });
        span.end();
        // The gateway logs every request, so services add only their failures.
        const level = isPublic || labels.status >= 500 ? 'info' : 'debug';
        logger[level](
          { ...labels, ms: Math.round(ms), requestId, traceId: traceIdOf(span) },
          'request',
        );
      });
      next();
    });
  };
}
