import { jobs, routes } from '@larder/contracts';
import { addJob, handle, readTogether, type Relay } from '@larder/service-kit';
import type { Knex } from 'knex';
import { countStores } from '../search/store.store.ts';
import { emptyReport, findLastLoad, saveReport } from './load-report.store.ts';

export const readStatus = (db: Knex) =>
  readTogether(db, async (snapshot) => ({
    lastLoad: await findLastLoad(snapshot),
    storeCount: await countStores(snapshot),
  }));

export function storeListHandlers(db: Knex, relay: Relay) {
  return [
    handle(routes.storeListStatus, () => readStatus(db)),
    handle(routes.refreshStoreList, async () => {
      if ((await findLastLoad(db))?.state !== 'running') {
        await db.transaction(async (trx) => {
          await saveReport(trx, emptyReport());
          await addJob(trx, jobs.storeListRefresh, {}, { lane: 'store list' });
        });
        relay.wake();
      }
      return readStatus(db);
    }),
  ];
}
