import { routes, type OpenedSession } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { Response } from 'express';
import { whenDown, type Origin } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';
import { describeUser } from './user.ts';

/** Hands the browser a session that identity has just opened, and returns who it now is. */
export function adoptSession(
  { cookie, visitors }: JoinDependencies,
  { req, res }: Origin & { res: Response },
  { session, token, cookieLifetimeMs }: OpenedSession,
) {
  cookie.set(res, token, cookieLifetimeMs);
  return visitors.fromSession(req, session);
}

export function signInJoins(dependencies: JoinDependencies) {
  const { services, cookie } = dependencies;
  return [
    handle(routes.register, async (call) => {
      const { body, req } = call;
      const opened = await services.call(call, routes.createAccount, { body });
      const visitor = adoptSession(dependencies, call, opened);
      // Without billing only the preselected plan is lost, and checkout asks for it again.
      await services
        .call({ caller: visitor.caller, req }, routes.markPending, {
          body: { tier: body.subscriptionType ?? null },
        })
        .catch(whenDown(null));
      return describeUser(visitor);
    }),

    handle(routes.login, async (call) => {
      const opened = await services.call(call, routes.openSession, { body: call.body });
      return describeUser(adoptSession(dependencies, call, opened));
    }),

    handle(routes.logout, async (call) => {
      // By token, so that with identity down this fails instead of leaving the session alive.
      const token = cookie.read(call.req);
      if (token) await services.call(call, routes.closeSession, { body: { token } });
      cookie.clear(call.res);
      return { ok: true } as const;
    }),
  ];
}
