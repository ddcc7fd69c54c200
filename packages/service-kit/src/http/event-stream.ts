import type { Response } from 'express';
import type { Runtime } from '../runtime.ts';

const HEARTBEAT_MS = 15_000;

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
export function openEventStream(runtime: Runtime, res: Response) {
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
