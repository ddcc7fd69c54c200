// Loaded with `node --import`, so that pg is patched before anything requires it.
import { z } from 'zod';
import { loadConfig, processSettings } from '../config.ts';
import { flushTelemetryWith } from './shutdown.ts';

const config = loadConfig(
  z.object({
    HOST: processSettings.HOST,
    METRICS_PORT: z.coerce.number().int().positive().optional(),
    OTEL_EXPORTER_OTLP_ENDPOINT: z.url().optional(),
  }),
);
const tracing = config.OTEL_EXPORTER_OTLP_ENDPOINT !== undefined;

// The SDK is large, so a process that exports nothing does not load it.
if (tracing || config.METRICS_PORT) {
  const { NodeSDK } = await import('@opentelemetry/sdk-node');
  const { PrometheusExporter } = await import('@opentelemetry/exporter-prometheus');
  const { OTLPTraceExporter } = await import('@opentelemetry/exporter-trace-otlp-http');
  const { PgInstrumentation } = await import('@opentelemetry/instrumentation-pg');

  const sdk = new NodeSDK({
    ...(tracing ? { traceExporter: new OTLPTraceExporter() } : { spanProcessors: [] }),
    instrumentations: tracing ? [new PgInstrumentation({ requireParentSpan: true })] : [],
    metricReaders: config.METRICS_PORT
      ? [new PrometheusExporter({ host: config.HOST, port: config.METRICS_PORT })]
      : [],
    logRecordProcessors: [],
  });
  sdk.start();
  flushTelemetryWith(() => sdk.shutdown());
}
