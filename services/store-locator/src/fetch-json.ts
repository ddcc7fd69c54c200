import pRetry from 'p-retry';
import type { z } from 'zod';

class ProviderError extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`it answered with status ${status}`);
    this.status = status;
  }
}

interface Options {
  headers?: Record<string, string>;
  body?: unknown;
  timeoutMs: number;
  retries: number;
}

const mayPass = (error: Error) =>
  !(error instanceof ProviderError) || [408, 429].includes(error.status) || error.status >= 500;

/** Calls an outside service. A redirect is refused, since it could lead our key elsewhere. */
export function fetchJson<Schema extends z.ZodType>(
  url: string,
  schema: Schema,
  { headers, body, timeoutMs, retries }: Options,
) {
  async function attempt() {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { accept: 'application/json', 'content-type': 'application/json', ...headers },
      body: body ? JSON.stringify(body) : undefined,
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw new ProviderError(response.status);
    }
    const reply = schema.safeParse(await response.json());
    if (!reply.success) throw new Error('its reply was not in the expected form');
    return reply.data;
  }
  return pRetry(attempt, { retries, minTimeout: 250, shouldRetry: ({ error }) => mayPass(error) });
}
