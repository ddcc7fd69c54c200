import { jobs, routes } from '@larder/contracts';
import { addJob, handle, type Relay } from '@larder/service-kit';
import type { Knex } from 'knex';
import { countStores } from '../search/store.store.ts';
import { emptyReport, findLastLoad, saveReport } from './load-report.store.ts';

export function storeListHandlers(db: Knex, relay: Relay) {
  async function status() {
    // A load says "done" after its stores are in, so in this order "done" never meets the old count.
    const lastLoad = await findLastLoad(db);
    return { storeCount: await countStores(db), lastLoad };
  }

  return [
    handle(routes.storeListStatus, status),
    handle(routes.refreshStoreList, async () => {
      if ((await findLastLoad(db))?.state !== 'running') {
        await db.transaction(async (trx) => {
          await saveReport(trx, emptyReport());
          await addJob(trx, jobs.storeListRefresh, {}, { lane: 'store list' });
        });
        relay.wake();
      }
      return status();
    }),
  ];
}
