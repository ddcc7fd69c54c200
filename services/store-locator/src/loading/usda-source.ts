import { z } from 'zod';
import { fetchJson } from '../fetch-json.ts';
import { StoreListError, columnKey, type StoreRow } from './store-row.ts';

const PAGE_SIZE = 1000;
const MAX_ROWS = 2_000_000;

// An error can come with status 200. It has no `features`, so it fails this schema and is retried.
const pageSchema = z.object({
  features: z.array(
    z.object({ attributes: z.record(z.string(), z.union([z.string(), z.number()]).nullable()) }),
  ),
  exceededTransferLimit: z.boolean().default(false),
});

function fetchPage(url: string, offset: number) {
  const query = new URLSearchParams({
    where: '1=1',
    outFields: '*',
    returnGeometry: 'false',
    orderByFields: 'Record_ID',
    resultOffset: String(offset),
    resultRecordCount: String(PAGE_SIZE),
    f: 'json',
  });
  return fetchJson(`${url}?${query.toString()}`, pageSchema, {
    timeoutMs: 60_000,
    retries: 3,
  }).catch((error: unknown) => {
    throw new StoreListError(
      `USDA's server failed after ${offset} rows: ${error instanceof Error ? error.message : 'no reason given'}.`,
    );
  });
}

export async function* downloadUsdaRows(url: string): AsyncGenerator<StoreRow> {
  // The server may send fewer rows than were asked for, so the offset follows what came.
  for (let offset = 0, more = true; more;) {
    const { features, exceededTransferLimit } = await fetchPage(url, offset);
    for (const { attributes } of features) {
      yield Object.fromEntries(
        Object.entries(attributes).map(([name, value]) => [columnKey(name), String(value ?? '')]),
      );
    }
    offset += features.length;
    more = exceededTransferLimit;
    if (more && (features.length === 0 || offset > MAX_ROWS))
      throw new StoreListError(`USDA's server stopped making progress after ${offset} rows.`);
  }
}
