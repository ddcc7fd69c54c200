import type { Knex } from 'knex';
import { replaceStores } from './replace-stores.ts';
import { StoreListError } from './store-row.ts';
import { downloadUsdaRows } from './usda-source.ts';

/** A download takes minutes, so a stopping process gives it up and the relay sends it again. */
export async function refreshFromUsda(db: Knex, url: string, stopping: AbortSignal) {
  await replaceStores(db, downloadUsdaRows(url), () => {
    stopping.throwIfAborted();
  }).catch((error: unknown) => {
    // The admin page shows this failure, and the admin chooses when to try again.
    if (!(error instanceof StoreListError)) throw error;
  });
}
