import { routes } from '@larder/contracts';
import { SENT, handle, openEventStream, type Runtime } from '@larder/service-kit';
import type { Response } from 'express';
import { keyOf } from '../plans/plan.routes.ts';
import type { PlanKey } from '../plans/plan.store.ts';
import type { ListService } from './list.service.ts';

// The browser reconnects, and the gateway then checks its session again.
const STREAM_LIFETIME_MS = 5 * 60_000;

export function listHandlers(runtime: Runtime, lists: ListService) {
  async function stream(res: Response, key: PlanKey, token: string | null) {
    await lists.requirePlan(key);
    const { closed, send, end } = openEventStream(runtime, res);
    const expiry = setTimeout(end, STREAM_LIFETIME_MS);
    closed.addEventListener('abort', () => {
      clearTimeout(expiry);
    });
    lists.watch(key, token, closed, (list) => {
      send(list);
      if (!list) end();
    });
    return SENT;
  }

  return [
    handle(routes.getList, (call) => lists.requireList(keyOf(call))),
    handle(routes.changeList, (call) => lists.change(keyOf(call), call.body)),
    handle(routes.followList, (call) => stream(call.res, keyOf(call), null)),
    handle(routes.getShareLink, (call) => lists.shareLink(keyOf(call))),
    handle(routes.shareList, (call) => lists.share(keyOf(call))),
    handle(routes.revokeShareLink, async (call) => {
      await lists.revoke(keyOf(call));
      return { ok: true as const };
    }),
    handle(routes.revokeShareLinks, ({ caller }) => lists.revokeAll(caller.userId)),
    handle(routes.getSharedList, async ({ params }) =>
      lists.requireList(await lists.requireShared(params.token)),
    ),
    handle(routes.tickSharedList, async ({ params, body }) =>
      lists.change(await lists.requireShared(params.token), body),
    ),
    handle(routes.followSharedList, async ({ params, res }) =>
      stream(res, await lists.requireShared(params.token), params.token),
    ),
  ];
}
