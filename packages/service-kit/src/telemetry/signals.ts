import {
  ROOT_CONTEXT,
  SpanStatusCode,
  context,
  metrics,
  propagation,
  trace,
} from '@opentelemetry/api';

export const tracer = trace.getTracer('larder');
export const meter = metrics.getMeter('larder');

export const SECONDS_BUCKETS = {
  explicitBucketBoundaries: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 60],
};

export type TraceHeaders = Record<string, string>;

export function currentTraceHeaders(): TraceHeaders {
  const headers = {};
  propagation.inject(context.active(), headers);
  return headers;
}

/** Runs work in a span: a child of the current one, or of the one that `from` describes. */
export function inSpan<T>(name: string, work: () => Promise<T>, from?: TraceHeaders): Promise<T> {
  const parent = from ? propagation.extract(ROOT_CONTEXT, from) : context.active();
  return tracer.startActiveSpan(name, {}, parent, async (span) => {
    try {
      return await work();
    } catch (error) {
      // The message stays out: it may quote what a user typed.
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}
