import {
  BACKLOG_ROUTES,
  isInternal,
  routes,
  type Route,
  type ServiceName,
} from '@larder/contracts';
import express, { type Express } from 'express';
import { forbidden, notFound, notSignedIn } from '../errors.ts';
import { PRINCIPAL_HEADER, createPrincipals } from '../principal.ts';
import type { Runtime } from '../runtime.ts';
import { answerErrors } from './answer-errors.ts';
import { handle, type Handler } from './handle.ts';
import { observeRequests } from './observe-requests.ts';

interface AppOptions {
  isPublic?: boolean;
  /** Checked by /readyz but not by /readyz/self, which is the one for probes and balancers. */
  dependencyChecks?: Runtime['readyChecks'];
  mount?: (app: Express) => void;
}

/** Health, telemetry and error replies around whatever `mount` adds. */
export function createApp(
  runtime: Runtime,
  { isPublic = false, dependencyChecks = [], mount }: AppOptions = {},
) {
  const app = express().disable('x-powered-by').disable('etag');
  const readiness =
    (extra: Runtime['readyChecks']): express.RequestHandler =>
    async (_req, res) => {
      const results = await Promise.allSettled(
        [...runtime.readyChecks, ...extra].map((check) => check()),
      );
      const ready = results.every(({ status }) => status === 'fulfilled');
      res.status(ready ? 200 : 503).json({ ready });
    };
  app.get('/healthz', (_req, res) => res.json({ alive: true }));
  app.get('/readyz', readiness(dependencyChecks));
  app.get('/readyz/self', readiness([]));
  app.use(observeRequests(runtime.logger, { isPublic }));
  mount?.(app);
  app.use(() => {
    throw notFound('There is nothing at this address.');
  });
  return app.use(answerErrors(runtime.logger));
}

/** Fixed segments go first, so that "/recipes/favorites" is never read as "/recipes/:id". */
export const bySpecificity = (a: Route, b: Route) =>
  a.path.split(':').length - b.path.split(':').length;

/** A route without a handler is found at start, not by the first user who calls it. */
export function requireHandlers(service: Route['service'], handlers: Handler[]) {
  const all: Route[] = Object.values(routes);
  const missing = all.filter(
    (route) => route.service === service && !handlers.some((handler) => handler.route === route),
  );
  if (missing.length > 0)
    throw new Error(
      `No handler for ${missing.map((route) => `${route.method} ${route.path}`).join(', ')}`,
    );
}

const OPEN_TO_ANONYMOUS = new Set<Route['access']>(['public', 'webhook', 'internal']);

// The gateway drops an idle connection within the shutdown pause, so it never reuses one that a
// stopping replica is about to close. New replicas get their share of calls sooner, too.
const IDLE_CONNECTION_HINT = 'timeout=3';

/** A service's app. Every request must carry a principal that the gateway signed. */
export function createServiceApp(runtime: Runtime, service: ServiceName, own: Handler[]) {
  const handlers = [...own, handle(BACKLOG_ROUTES[service], () => runtime.readBacklog?.() ?? [])];
  if (runtime.config.NODE_ENV === 'production') requireHandlers(service, handlers);
  const principals = createPrincipals(runtime.config.PRINCIPAL_SECRET);

  return createApp(runtime, {
    mount(app) {
      for (const { route, serve } of handlers.toSorted((a, b) => bySpecificity(a.route, b.route))) {
        app[route.method](route.path, async (req, res) => {
          res.setHeader('keep-alive', IDLE_CONNECTION_HINT);
          const principal = await principals.verify(req.get(PRINCIPAL_HEADER) ?? '');
          if (!principal) throw notSignedIn('Only the gateway may call this service.');
          const { caller, internal } = principal;
          if (isInternal(route) && !internal)
            throw forbidden('Only the gateway may make this call.');
          if (!caller && !OPEN_TO_ANONYMOUS.has(route.access)) throw notSignedIn('Please sign in.');
          if (route.access === 'admin' && caller?.role !== 'admin')
            throw forbidden('Only an admin may do this.');
          await serve(req, res, caller);
        });
      }
    },
  });
}
