import { lockUntilCommit } from '@larder/service-kit';
import type { Knex } from 'knex';
import { emptyReport, saveReport, type LoadReport } from './load-report.store.ts';
import {
  CLOSED,
  NOT_A_GROCERY,
  StoreListError,
  readStoreRow,
  type StoreRecord,
  type StoreRow,
} from './store-row.ts';

const BATCH_ROWS = 2000;
const MAX_UNUSABLE_SHARE = 0.2;

async function insertStores(trx: Knex.Transaction, stores: StoreRecord[]) {
  const { rowCount } = await trx.raw<{ rowCount: number }>(
    `insert into stores (id, name, address, location)
     select id, name, address, point(longitude, latitude)
     from json_to_recordset(?) as store(id text, name text, address text, longitude float8, latitude float8)
     on conflict (id) do nothing`,
    [JSON.stringify(stores)],
  );
  return rowCount;
}

/** A list whose columns were mangled must not replace a good one. */
function requireSound({ rowsRead, storesKept, skipped }: LoadReport) {
  const faults = Object.entries(skipped).filter(
    ([reason]) => reason !== NOT_A_GROCERY && reason !== CLOSED,
  );
  const unusable = faults.reduce((sum, [, count]) => sum + count, 0);
  if (unusable > MAX_UNUSABLE_SHARE * (unusable + storesKept)) {
    const reasons = faults.map(([reason, count]) => `${count} with ${reason}`).join(', ');
    throw new StoreListError(
      `${unusable} of ${unusable + storesKept} grocery stores are unusable: ${reasons}.`,
    );
  }
  if (storesKept === 0)
    throw new StoreListError(`None of the ${rowsRead} rows is an open grocery store.`);
}

/** Streams rows into the table in one transaction, so searches see the old list until the new one is whole. */
export async function replaceStores(
  db: Knex,
  rows: AsyncIterable<StoreRow>,
  onProgress?: (report: LoadReport) => void,
) {
  const report = emptyReport();
  const skip = (reason: string, count = 1) => {
    if (count > 0) report.skipped[reason] = (report.skipped[reason] ?? 0) + count;
  };

  async function load(trx: Knex.Transaction) {
    const batch: StoreRecord[] = [];
    async function flush() {
      const inserted = await insertStores(trx, batch);
      skip('a repeated record id', batch.splice(0).length - inserted);
      report.storesKept += inserted;
      await saveReport(db, report);
      onProgress?.(report);
    }

    await lockUntilCommit(trx, 'store list');
    await trx('stores').delete();
    for await (const row of rows) {
      const store = readStoreRow(row);
      if (typeof store === 'string') skip(store);
      else batch.push(store);
      if (++report.rowsRead % BATCH_ROWS === 0) await flush();
    }
    await flush();
    requireSound(report);
  }

  try {
    await db.transaction(load);
  } catch (error) {
    await saveReport(db, {
      ...report,
      state: 'failed',
      error: error instanceof StoreListError ? error.message : 'The load was interrupted.',
    });
    throw error;
  }
  report.state = 'done';
  await saveReport(db, report);
  // Searches would otherwise wade through the index entries of the old list.
  await db.raw('vacuum analyze stores');
  return report;
}
