import type { StoreLoad } from '@larder/contracts';
import type { Knex } from 'knex';

export type LoadReport = Omit<StoreLoad, 'updatedAt'>;

// Longer than a page of the download can take with all of its retries.
const ABANDONED_AFTER_MS = 10 * 60_000;

export const emptyReport = (): LoadReport => ({
  state: 'running',
  rowsRead: 0,
  storesKept: 0,
  skipped: {},
  error: null,
});

export async function saveReport(db: Knex, report: LoadReport) {
  await db('store_loads')
    .insert({ report: JSON.stringify(report), updated_at: new Date() })
    .onConflict('only_row')
    .merge();
}

export async function findLastLoad(db: Knex): Promise<StoreLoad | null> {
  const row = await db('store_loads').first<{ report: LoadReport; updated_at: Date } | undefined>(
    'report',
    'updated_at',
  );
  if (!row) return null;
  const load = { ...row.report, updatedAt: row.updated_at.toISOString() };
  const abandoned =
    load.state === 'running' && Date.now() - row.updated_at.getTime() > ABANDONED_AFTER_MS;
  return abandoned ? { ...load, state: 'failed', error: 'The load was interrupted.' } : load;
}
