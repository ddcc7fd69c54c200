import { MAX_OWN_ITEMS, type ListChanges, type ShoppingList } from '@larder/contracts';
import { invalid, type Broadcast } from '@larder/service-kit';
import type { Knex } from 'knex';
import { LRUCache } from 'lru-cache';
import { noSuchPlan } from '../plans/plan.service.ts';
import type { PlanKey } from '../plans/plan.store.ts';
import {
  addOwnItems,
  advanceVersion,
  findList,
  findListVersion,
  mergeTicks,
  removeOwnItems,
} from './list.store.ts';
import { findSharedList } from './share-link.store.ts';

const RECHECK_MS = 5000;
const CACHED_ITEMS = 5000;

interface Dependencies {
  db: Knex;
  /** Keyed by plan id. */
  planChanges: Broadcast<null>;
}

export type ListService = ReturnType<typeof createListService>;

export function createListService({ db, planChanges }: Dependencies) {
  // Postgres has to parse a whole plan to find its items, which change only with its revision.
  const recent = new LRUCache<number, Pick<ShoppingList, 'planRevision' | 'items'>>({
    maxSize: CACHED_ITEMS,
    sizeCalculation: ({ items }) => items.length + 1,
  });

  async function readList(key: PlanKey, from: Knex = db): Promise<ShoppingList | undefined> {
    const known = recent.get(key.planId);
    const row = await findList(from, key, known?.planRevision);
    if (row?.items) recent.set(key.planId, { planRevision: row.planRevision, items: row.items });
    return row && { ...row, items: row.items ?? known?.items ?? [] };
  }

  async function requireList(key: PlanKey, from: Knex = db) {
    const list = await readList(key, from);
    if (!list) throw noSuchPlan();
    return list;
  }

  async function requirePlan(key: PlanKey) {
    if ((await findListVersion(db, key)) === undefined) throw noSuchPlan();
  }

  return {
    requireList,
    requirePlan,

    async change(
      key: PlanKey,
      { ticks = [], addItems = [], removeItemIds = [] }: Partial<ListChanges>,
    ) {
      const list = await db.transaction(async (trx) => {
        if (!(await advanceVersion(trx, key))) throw noSuchPlan();
        await addOwnItems(trx, key, addItems);
        await removeOwnItems(trx, key, removeItemIds);
        const before = await requireList(key, trx);
        if (before.ownItems.length > MAX_OWN_ITEMS)
          throw invalid(`A list may have at most ${MAX_OWN_ITEMS} items of your own.`);
        if (addItems.some(({ trip }) => trip > before.tripDates.length))
          throw invalid('This plan has no such shopping trip.');

        // An offline device may tick what an edit has since removed; the rest of its ticks still count.
        const known = new Set([...before.items, ...before.ownItems].map(({ id }) => id));
        await mergeTicks(
          trx,
          key,
          ticks.filter(({ itemId }) => known.has(itemId)),
        );
        return requireList(key, trx);
      });
      planChanges.publish(String(key.planId), null);
      return list;
    },

    /** Reports the list now and after each change, then null once it is deleted or the token revoked. */
    watch(
      key: PlanKey,
      token: string | null,
      signal: AbortSignal,
      report: (list: ShoppingList | null) => void,
    ) {
      if (signal.aborted) return;
      let reportedVersion = 0;

      async function reportChange() {
        const version = await findListVersion(db, key);
        const list =
          version !== undefined && version > reportedVersion ? await readList(key) : undefined;
        // Checked after reading, so that nothing written since a revocation is sent.
        const revoked = token !== null && !(await findSharedList(db, token));
        if (version === undefined || revoked) report(null);
        else if (list && list.version > reportedVersion) {
          reportedVersion = list.version;
          report(list);
        }
      }
      // During an outage the next look tries again.
      const look = () => void reportChange().catch(() => undefined);
      const unsubscribe = planChanges.subscribe(String(key.planId), look);
      const recheck = setInterval(look, RECHECK_MS);
      signal.addEventListener('abort', () => {
        unsubscribe();
        clearInterval(recheck);
      });
      look();
    },
  };
}
