import { routes } from '@larder/contracts';
import { SENT, handle, okAfter, type OpenEventStream } from '@larder/service-kit';
import type { Response } from 'express';
import { keyOf } from '../plans/plan.routes.ts';
import type { PlanKey } from '../plans/plan.store.ts';
import type { ListService } from './list.service.ts';
import type { ShareLinkService } from './share-link.service.ts';

// The browser reconnects, and the gateway then checks its session again.
const STREAM_LIFETIME_MS = 5 * 60_000;

interface StreamCall {
  res: Response;
  query: { planRevision?: number };
}

export function listHandlers(
  openStream: OpenEventStream,
  lists: ListService,
  links: ShareLinkService,
) {
  async function stream({ res, query }: StreamCall, key: PlanKey, token: string | null) {
    await lists.requirePlan(key);
    // Whoever has a link must not be able to use up its owner's streams.
    const { closed, send, end } = openStream(res, token ? `link ${token}` : `user ${key.userId}`);
    const expiry = setTimeout(end, STREAM_LIFETIME_MS);
    closed.addEventListener('abort', () => {
      clearTimeout(expiry);
    });
    let knownRevision = query.planRevision;
    lists.watch(key, token, closed, (list) => {
      // A tick would otherwise resend a month's items, over 100 kB, to a phone in a store.
      send(list && list.planRevision === knownRevision ? { ...list, items: undefined } : list);
      knownRevision = list?.planRevision;
      if (!list) end();
    });
    return SENT;
  }

  return [
    handle(routes.getList, (call) => lists.requireList(keyOf(call))),
    handle(routes.changeList, (call) => lists.change(keyOf(call), call.body)),
    handle(routes.followList, (call) => stream(call, keyOf(call), null)),
    handle(routes.getShareLink, (call) => links.find(keyOf(call))),
    handle(routes.shareList, (call) => links.share(keyOf(call))),
    handle(routes.revokeShareLink, (call) => okAfter(links.revoke(keyOf(call)))),
    handle(routes.revokeShareLinks, ({ caller }) => links.revokeAll(caller.userId)),
    handle(routes.getSharedList, async ({ params }) =>
      lists.requireList(await links.requireShared(params.token)),
    ),
    handle(routes.tickSharedList, async ({ params, body }) =>
      lists.change(await links.requireShared(params.token), body),
    ),
    handle(routes.followSharedList, async (call) =>
      stream(call, await links.requireShared(call.params.token), call.params.token),
    ),
  ];
}
