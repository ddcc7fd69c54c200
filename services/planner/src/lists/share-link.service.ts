import { notFound, type Broadcast } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { PlanKey } from '../plans/plan.store.ts';
import type { ListService } from './list.service.ts';
import {
  createShareToken,
  deleteShareToken,
  deleteShareTokens,
  findShareToken,
  findSharedList,
} from './share-link.store.ts';

interface Dependencies {
  db: Knex;
  publicUrl: string;
  lists: ListService;
  planChanges: Broadcast<null>;
}

export type ShareLinkService = ReturnType<typeof createShareLinkService>;

export function createShareLinkService({ db, publicUrl, lists, planChanges }: Dependencies) {
  async function find(key: PlanKey) {
    await lists.requirePlan(key);
    const token = await findShareToken(db, key);
    return { url: token ? `${publicUrl}/list/${token}` : null };
  }

  return {
    find,

    async share(key: PlanKey) {
      await lists.requirePlan(key);
      await createShareToken(db, key);
      return find(key);
    },

    async revoke(key: PlanKey) {
      await lists.requirePlan(key);
      await deleteShareToken(db, key);
      planChanges.publish(String(key.planId), null);
    },

    async revokeAll(userId: number) {
      const planIds = await deleteShareTokens(db, userId);
      for (const planId of planIds) planChanges.publish(String(planId), null);
      return { revoked: planIds.length };
    },

    async requireShared(token: string) {
      const key = await findSharedList(db, token);
      if (!key) throw notFound('This link no longer works. Ask for a new one.');
      return key;
    },
  };
}
