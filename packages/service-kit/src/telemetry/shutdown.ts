let flush = () => Promise.resolve();

export function flushTelemetryWith(shutdown: () => Promise<void>) {
  flush = shutdown;
}

export const flushTelemetry = () => flush();
