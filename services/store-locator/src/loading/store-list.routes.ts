import { jobs, routes } from '@larder/contracts';
import { addJob, handle, type Relay } from '@larder/service-kit';
import type { Knex } from 'knex';
import { countStores } from '../search/store.store.ts';
import { emptyReport, findLastLoad, saveReport } from './load-report.store.ts';

export function storeListHandlers(db: Knex, relay: Relay) {
  const status = async () => ({
    storeCount: await countStores(db),
    lastLoad: await findLastLoad(db),
  });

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
