import type { Response } from 'express';
import { tooMany } from '../errors.ts';
import type { Runtime } from '../runtime.ts';

const HEARTBEAT_MS = 15_000;
const MAX_STREAMS_PER_HOLDER = 40;
const RETRY_SECONDS = 5;

/** Aborts when the client has gone or the response has ended. */
export function closedSignal(res: Response) {
  const closed = new AbortController();
  if (res.closed) closed.abort();
  res.once('close', () => {
    closed.abort();
  });
  return closed.signal;
}

/** Server-sent events. A draining process ends the stream, and the browser reconnects to another. */
function startStream(runtime: Runtime, res: Response) {
  const write = (text: string) => {
    if (!res.writableEnded) res.write(text);
  };
  const end = () => {
    res.end();
  };
  const closed = closedSignal(res);
  res.writeHead(200, {
    'content-type': 'text/event-stream',
    'cache-control': 'no-store, no-transform',
    'x-accel-buffering': 'no',
  });
  write('retry: 1000\n\n');

  if (runtime.draining.aborted || closed.aborted) end();
  else {
    const heartbeat = setInterval(write, HEARTBEAT_MS, ':\n\n');
    closed.addEventListener('abort', () => {
      clearInterval(heartbeat);
    });
    runtime.draining.addEventListener('abort', end, { signal: closed });
  }
  return {
    closed,
    end,
    send: (event: unknown) => {
      write(`data: ${JSON.stringify(event)}\n\n`);
    },
  };
}

/** The holder is whoever the stream counts against, such as "user 7". */
export type OpenEventStream = (res: Response, holder: string) => ReturnType<typeof startStream>;

/** Counted in the process, since its sockets and timers are what a stream uses up. */
export function createEventStreams(runtime: Runtime): OpenEventStream {
  const openByHolder = new Map<string, Set<Response>>();
  return (res, holder) => {
    const open = openByHolder.get(holder) ?? new Set();
    if (open.size >= MAX_STREAMS_PER_HOLDER) {
      throw tooMany(
        `At most ${MAX_STREAMS_PER_HOLDER} event streams can be open at once. Close one first.`,
        RETRY_SECONDS,
      );
    }
    const stream = startStream(runtime, res);
    if (stream.closed.aborted) return stream;
    openByHolder.set(holder, open.add(res));
    stream.closed.addEventListener('abort', () => {
      open.delete(res);
      if (open.size === 0) openByHolder.delete(holder);
    });
    return stream;
  };
}
