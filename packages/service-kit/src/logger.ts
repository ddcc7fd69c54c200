import { isSpanContextValid, trace } from '@opentelemetry/api';
import { pino, type Logger } from 'pino';

export type { Logger };

/** Errors from drivers and SDKs carry rows, headers and bodies, so only these parts are kept. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = 'code' in error ? error.code : undefined;
  return { type: error.name, message: error.message, code, stack: error.stack };
}

/** Nothing while tracing is off, when every span has the same id of zeros. */
export function traceIdOf(span = trace.getActiveSpan()) {
  const context = span?.spanContext();
  return context && isSpanContextValid(context) ? context.traceId : undefined;
}

export const createLogger = (service: string, level: string): Logger =>
  pino({
    level,
    base: { service },
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
    mixin: () => ({ traceId: traceIdOf() }),
  });
