import { EventSourceParserStream } from 'eventsource-parser/stream';
import type { ApiClient } from './api-client.ts';

/** The JSON events of a server-sent stream, until it ends. */
export async function* readEvents(api: ApiClient, path: string): AsyncGenerator {
  const { status, body } = await api.fetch(path);
  if (status !== 200 || !body) throw new Error(`${path} answered ${status}`);
  for await (const { data } of body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())) {
    yield JSON.parse(data);
  }
}
