import { isInternal, routes, type Route, type ServiceName } from '@larder/contracts';
import { forbidden, notSignedIn } from '../errors.ts';
import { PRINCIPAL_HEADER, createPrincipals } from '../principal.ts';
import type { Runtime } from '../runtime.ts';
import { createApp } from './app.ts';
import { handle, type Handler } from './handle.ts';
import { routeTableOf } from './route-table.ts';

const OPEN_TO_ANONYMOUS = new Set<Route['access']>(['public', 'webhook', 'internal']);

// The gateway drops an idle connection within the shutdown pause, so it never reuses one that a
// stopping replica is about to close. New replicas get their share of calls sooner, too.
const IDLE_CONNECTION_HINT = 'timeout=3';

/** A service's app. Every request must carry a principal that the gateway signed. */
export function createServiceApp(runtime: Runtime, service: ServiceName, own: Handler[]) {
  const backlog = handle(routes[`backlog/${service}`], () => runtime.readBacklog?.() ?? []);
  const principals = createPrincipals(runtime.config.PRINCIPAL_SECRET);

  return createApp(runtime, {
    mount(app) {
      for (const { route, serve } of routeTableOf(service, [...own, backlog])) {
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
