import { pipeline } from 'node:stream/promises';
import { apiErrorSchema, type InputOf, type ReplyOf } from '@larder/contracts';
import {
  CLIENT_ADDRESS_HEADER,
  HttpError,
  PRINCIPAL_HEADER,
  REQUEST_ID_HEADER,
  SENT,
  currentTraceHeaders,
  unavailable,
  type Caller,
  type Principals,
} from '@larder/service-kit';
import type { Request, Response } from 'express';
import { Agent } from 'undici';
import type { Config } from '../config.ts';
import { DEFAULT_TIMEOUT_MS, serviceUrls, type ServiceRoute } from './addresses.ts';

/** On whose behalf a call is made. A handler's own argument fits. */
export interface Origin {
  caller: Caller | null;
  req: Request;
}

interface Input<R extends ServiceRoute> {
  params?: InputOf<R, 'params'>;
  query?: InputOf<R, 'query'>;
  body?: InputOf<R, 'body'>;
}

const PASSED_ON = [
  REQUEST_ID_HEADER,
  CLIENT_ADDRESS_HEADER,
  'user-agent',
  'idempotency-key',
  'prefer',
];
const PASSED_BACK = [
  'content-type',
  'content-length',
  'content-disposition',
  'location',
  'retry-after',
  'preference-applied',
];

export type ServiceClient = ReturnType<typeof createServiceClient>;

/** For a join that can do without one service's part: `call(...).catch(whenDown(null))`. */
export const whenDown =
  <T>(fallback: T) =>
  (error: unknown): T => {
    if (error instanceof HttpError && error.status >= 500) return fallback;
    throw error;
  };

function failAsUnavailable(): never {
  throw unavailable();
}

export function createServiceClient(config: Config, principals: Principals) {
  const urls = serviceUrls(config);
  const agent = new Agent({ connectTimeout: 3000 });

  async function send<R extends ServiceRoute>(
    { caller, req }: Origin,
    route: R,
    { params, query, body }: Input<R>,
  ) {
    const values = (params ?? {}) as Record<string, string | number>;
    const timeoutMs = route.timeoutMs ?? DEFAULT_TIMEOUT_MS;
    return agent
      .request({
        origin: urls[route.service],
        method: route.method.toUpperCase(),
        path: route.path.replace(/:(\w+)/g, (_match, name: string) =>
          encodeURIComponent(values[name] ?? ''),
        ),
        query:
          query &&
          Object.fromEntries(Object.entries(query).filter(([, value]) => value !== undefined)),
        headers: {
          ...Object.fromEntries(PASSED_ON.map((name) => [name, req.get(name)])),
          ...currentTraceHeaders(),
          [PRINCIPAL_HEADER]: await principals.sign({ caller, internal: true }),
        },
        body: body === undefined ? undefined : JSON.stringify(body),
        headersTimeout: timeoutMs,
        bodyTimeout: timeoutMs,
      })
      .catch(failAsUnavailable);
  }

  return {
    /** The parsed reply. A service's error is thrown as it came, and silence as a 503. */
    async call<R extends ServiceRoute>(
      origin: Origin,
      route: R,
      input: Input<R> = {},
    ): Promise<ReplyOf<R>> {
      const { statusCode, headers, body } = await send(origin, route, input);
      const reply = await body.json().catch(failAsUnavailable);
      if (statusCode < 400) return reply as ReplyOf<R>;
      const error = apiErrorSchema.safeParse(reply).data ?? failAsUnavailable();
      throw new HttpError(statusCode, error, Number(headers['retry-after']) || undefined);
    },

    /** Hands the reply to the client without reading it. */
    async forward<R extends ServiceRoute>(
      origin: Origin & { res: Response },
      route: R,
      input: Input<R> = {},
    ): Promise<typeof SENT> {
      const { statusCode, headers, body } = await send(origin, route, input);
      const { res } = origin;
      for (const name of PASSED_BACK) if (headers[name]) res.setHeader(name, headers[name]);
      // A failure here means that one side hung up, and the pipeline has closed the other.
      await pipeline(body, res.status(statusCode)).catch(() => undefined);
      return SENT;
    },

    readyChecks: [...Object.values(urls), ...(config.WORKER_URL ? [config.WORKER_URL] : [])].map(
      (origin) => async () => {
        const { statusCode, body } = await agent.request({
          origin,
          method: 'GET',
          path: '/readyz',
          headersTimeout: 2000,
        });
        await body.dump();
        if (statusCode !== 200) throw unavailable();
      },
    ),

    close: () => agent.close(),
  };
}
