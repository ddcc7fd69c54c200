// Loads the store list from USDA, or from the CSV file given as the argument.
import { connectDatabase, createLogger, isOutage, migrate } from '@larder/service-kit';
import { readLoaderConfig } from './config.ts';
import { readCsvRows } from './loading/csv-source.ts';
import { replaceStores } from './loading/replace-stores.ts';
import { StoreListError } from './loading/store-row.ts';
import { downloadUsdaRows } from './loading/usda-source.ts';

const config = readLoaderConfig();
const [path] = process.argv.slice(2);
const db = connectDatabase('load-stores', config, createLogger('load-stores', 'silent'));

try {
  await migrate(db, new URL('../migrations', import.meta.url));
  const rows = path ? readCsvRows(path) : downloadUsdaRows(config.USDA_STORES_URL);
  const { rowsRead, storesKept, skipped } = await replaceStores(db, rows, (report) => {
    if (process.stderr.isTTY) process.stderr.write(`${report.rowsRead} rows read\r`);
    else if (report.rowsRead % 50_000 === 0) console.error(`${report.rowsRead} rows read`);
  });
  console.log(`Loaded ${storesKept} stores from ${rowsRead} rows.`);
  for (const [reason, count] of Object.entries(skipped).sort())
    console.log(`Skipped ${count}: ${reason}`);
} catch (error) {
  if (!(error instanceof StoreListError) && !isOutage(error)) throw error;
  console.error(
    `${error instanceof StoreListError ? error.message : 'Cannot reach the database.'} The store list is unchanged.`,
  );
  process.exitCode = 1;
} finally {
  await db.destroy();
}
