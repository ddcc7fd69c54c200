import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export interface Span {
  service: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
}

/** Receives OTLP over HTTP, as a collector would. */
export async function startSpanCollector() {
  const batches: any[] = [];
  const server = createServer(async (req, res) => {
    batches.push(...((await json(req)) as any).resourceSpans);
    res.setHeader('content-type', 'application/json').end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    everything: () => JSON.stringify(batches),
    spans: (): Span[] =>
      batches.flatMap(({ resource, scopeSpans }) => {
        const { value } = resource.attributes.find(({ key }: any) => key === 'service.name');
        return scopeSpans
          .flatMap(({ spans }: any) => spans)
          .map((span: Span) => ({ ...span, service: value.stringValue }));
      }),
    stop: () => server.close().closeAllConnections(),
  };
}
