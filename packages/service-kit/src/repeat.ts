import { setTimeout as pause } from 'node:timers/promises';
import type { Runtime } from './runtime.ts';

/** Repeats a task until the process stops. Runs never overlap, and a failure is only logged. */
export function repeat(
  runtime: Runtime,
  name: string,
  everyMs: number,
  task: () => Promise<unknown>,
) {
  const stopped = new AbortController();
  const loop = (async () => {
    while (!stopped.signal.aborted) {
      await task().catch((err: unknown) => {
        runtime.logger.warn({ err, task: name }, 'a scheduled task failed');
      });
      await pause(everyMs, undefined, { signal: stopped.signal }).catch(() => undefined);
    }
  })();
  runtime.onStop(() => {
    stopped.abort();
    return loop;
  });
}
