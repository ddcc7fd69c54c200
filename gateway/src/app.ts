import { isInternal, routes, type Route } from '@larder/contracts';
import {
  CLIENT_ADDRESS_HEADER,
  createApp,
  createPrincipals,
  notFound,
  routeTableOf,
  type Runtime,
} from '@larder/service-kit';
import { createAdmission } from './access/admit.ts';
import { createSessionCookie } from './access/session-cookie.ts';
import { createVisitors } from './access/visitors.ts';
import { apiViewer, openApiHandler } from './api-docs/api-docs.ts';
import { compressReplies } from './compress-replies.ts';
import type { Config } from './config.ts';
import { joinHandlers } from './joins/index.ts';
import { transportHeaders } from './site/security-headers.ts';
import { siteRouter } from './site/site-router.ts';
import type { ServiceRoute } from './upstream/addresses.ts';
import { passThroughHandlers } from './upstream/pass-through.ts';
import { createServiceClient } from './upstream/service-client.ts';

const isPassedThrough = (route: Route): route is ServiceRoute =>
  route.service !== 'gateway' && !isInternal(route);

export function createGateway(runtime: Runtime, config: Config) {
  const principals = createPrincipals(config.PRINCIPAL_SECRET);
  const services = createServiceClient(config, principals);
  runtime.onStop(services.close);
  const cookie = createSessionCookie(config.PUBLIC_URL);
  const visitors = createVisitors(runtime, services, cookie);
  const admit = createAdmission(visitors, config.PUBLIC_URL);

  const dependencies = { config, logger: runtime.logger, services, visitors, cookie };
  const joins = [...joinHandlers(dependencies), openApiHandler()];
  const passedThrough = passThroughHandlers(
    Object.values<Route>(routes).filter(isPassedThrough),
    config,
    principals,
  );
  const handlers = routeTableOf('gateway', [...joins, ...passedThrough]);

  return createApp(runtime, {
    isPublic: true,
    dependencyChecks: services.readyChecks,
    mount(app) {
      app.set('trust proxy', config.TRUSTED_PROXY_HOPS);
      app.use(transportHeaders(config.PUBLIC_URL));
      app.use('/api', compressReplies);
      for (const { route, serve } of handlers) {
        app[route.method](route.path, async (req, res) => {
          res.setHeader('cache-control', 'no-store');
          req.headers[CLIENT_ADDRESS_HEADER] = req.ip ?? '';
          await serve(req, res, await admit(req, route));
        });
      }
      app.use('/api/docs', apiViewer());
      app.use('/api', () => {
        throw notFound('There is no such API call.');
      });
      app.use(siteRouter(config.FRONTEND_DIR, visitors));
    },
  });
}
