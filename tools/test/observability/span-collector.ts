import { json } from 'node:stream/consumers';
import { serve } from '../../src/stand-ins/serve.ts';

export interface Span {
  service: string;
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
}

interface Batch {
  resource: { attributes: { key: string; value: { stringValue: string } }[] };
  scopeSpans: { spans: Omit<Span, 'service'>[] }[];
}

/** Receives OTLP over HTTP, as a collector would. */
export async function startSpanCollector() {
  const batches: Batch[] = [];
  const server = await serve(async (req, res) => {
    const { resourceSpans } = (await json(req)) as { resourceSpans: Batch[] };
    batches.push(...resourceSpans);
    res.setHeader('content-type', 'application/json').end('{}');
  });

  return {
    ...server,
    everything: () => JSON.stringify(batches),
    spans: (): Span[] =>
      batches.flatMap(({ resource, scopeSpans }) => {
        const name = resource.attributes.find(({ key }) => key === 'service.name');
        const service = name?.value.stringValue ?? '';
        return scopeSpans.flatMap(({ spans }) => spans).map((span) => ({ ...span, service }));
      }),
  };
}
