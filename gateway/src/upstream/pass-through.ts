import { Agent } from 'node:http';
import { DEFAULT_MAX_BODY_BYTES } from '@larder/contracts';
import {
  PRINCIPAL_HEADER,
  currentTraceHeaders,
  tooLarge,
  unavailable,
  type Handler,
  type Principals,
} from '@larder/service-kit';
import type { Request, Response } from 'express';
import { createProxyMiddleware } from 'http-proxy-middleware';
import type { Config } from '../config.ts';
import { DEFAULT_TIMEOUT_MS, serviceUrls, type ServiceRoute } from './addresses.ts';

const NEVER_FORWARDED = [
  'cookie',
  'authorization',
  'traceparent',
  'tracestate',
  'baggage',
  'connection',
];

/** Handlers for the routes that one service answers alone. Bodies stream through unread. */
export function passThroughHandlers(
  routes: ServiceRoute[],
  config: Config,
  principals: Principals,
): Handler[] {
  const urls = serviceUrls(config);
  const agent = new Agent({ keepAlive: true, timeout: 60_000 });
  const timeoutOf = (route: ServiceRoute) => route.timeoutMs ?? DEFAULT_TIMEOUT_MS;

  return Map.groupBy(routes, (route) => `${route.service} ${timeoutOf(route)}`)
    .values()
    .flatMap((group) => {
      const [first] = group;
      if (!first) return [];
      const proxy = createProxyMiddleware<Request, Response>({
        target: urls[first.service],
        agent,
        proxyTimeout: timeoutOf(first),
        // The default plugins would log URLs and write their own error page.
        ejectPlugins: true,
        plugins: [
          (server) => {
            server.on('error', () => undefined);
            // A service that dies mid-reply must not leave the client waiting.
            server.on('proxyRes', (reply, _req, res) => reply.once('error', () => res.destroy()));
          },
        ],
      });

      return group.map((route): Handler => ({
        route,
        async serve(req, res, caller) {
          const limitBytes = route.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES;
          if (Number(req.get('content-length')) > limitBytes) throw tooLarge(limitBytes);
          for (const name of NEVER_FORWARDED) Reflect.deleteProperty(req.headers, name);
          Object.assign(req.headers, currentTraceHeaders());
          req.headers[PRINCIPAL_HEADER] = await principals.sign({ caller, internal: false });
          await proxy(req, res, () => undefined);
          if (!res.headersSent) throw unavailable();
        },
      }));
    })
    .toArray();
}
