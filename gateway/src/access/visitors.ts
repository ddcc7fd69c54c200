import { routes, type Session, type Subscription } from '@larder/contracts';
import { ACCESS_CACHE_MS, readAccessStamp, type Caller, type Runtime } from '@larder/service-kit';
import type { Request } from 'express';
import { LRUCache } from 'lru-cache';
import { whenDown, type ServiceClient } from '../upstream/service-client.ts';
import type { SessionCookie } from './session-cookie.ts';

export interface Visitor {
  session: Session;
  caller: Caller;
  /** Null while billing cannot be reached. */
  subscription: () => Promise<Subscription | null>;
}

export type Visitors = ReturnType<typeof createVisitors>;

/** Finds who is behind a request's cookie. */
export function createVisitors(runtime: Runtime, services: ServiceClient, cookie: SessionCookie) {
  const recent = new LRUCache<string, Promise<Visitor | null>>({
    max: 10_000,
    ttl: ACCESS_CACHE_MS,
    // An entry holds its request, and one under an old stamp is never looked up again.
    ttlAutopurge: true,
  });

  function fromSession(req: Request, session: Session): Visitor {
    const caller = {
      userId: session.account.id,
      role: session.account.role,
      sessionId: session.sessionId,
    };
    let subscription: Promise<Subscription | null> | undefined;
    return {
      session,
      caller,
      subscription: () =>
        (subscription ??= services
          .call({ caller, req }, routes.subscriptionStatus)
          .catch(whenDown(null))),
    };
  }

  async function resolve(req: Request, token: string) {
    const session = await services.call({ caller: null, req }, routes.resolveSession, {
      body: { token },
    });
    return session && fromSession(req, session);
  }

  return {
    fromSession,

    async find(req: Request): Promise<Visitor | null> {
      const token = cookie.read(req);
      if (!token) return null;
      const stamp = await readAccessStamp(runtime);
      if (stamp === undefined) return resolve(req, token);

      const key = `${stamp} ${token}`;
      let visitor = recent.get(key);
      if (!visitor) {
        visitor = resolve(req, token);
        recent.set(key, visitor);
        visitor.catch(() => recent.delete(key));
      }
      return visitor;
    },
  };
}
