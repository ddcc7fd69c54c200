import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { connectDatabase, createLogger, migrate } from '@larder/service-kit';
import { asCsv, syntheticStoreRows } from '@larder/tools/stand-ins/stores/synthetic-stores.ts';
import { startUsdaStandIn } from '@larder/tools/stand-ins/stores/usda.ts';
import { eventually, freshStorage, loadStoreFile } from '@larder/tools/testing';
import { milesBetween } from '../src/geography.ts';
import { readCsvRows } from '../src/loading/csv-source.ts';
import { emptyReport, saveReport } from '../src/loading/load-report.store.ts';
import { replaceStores } from '../src/loading/replace-stores.ts';
import { readStatus } from '../src/loading/store-list.routes.ts';
import { downloadUsdaRows } from '../src/loading/usda-source.ts';
import { findNearestStores } from '../src/search/store.store.ts';

const CURRENT = [
  [
    'Record_ID',
    'Store_Name',
    'Store_Street_Address',
    'Additonal_Address',
    'City',
    'State',
    'Zip_Code',
    'Store_Type',
    'Latitude',
    'Longitude',
    'ObjectId',
  ],
  [
    '1',
    'SAMPLE FOODS 377',
    '12 W 3RD ST',
    'STE B',
    'HOLTSVILLE',
    'NY',
    '00501',
    'Supermarket',
    '40.81',
    '-73.04',
    '1',
  ],
  [
    '2',
    'Jalapeño Market, Inc',
    '9 Elm St',
    '',
    'Boston',
    'MA',
    '02108',
    'Grocery Store',
    '42.35',
    '-71.06',
    '2',
  ],
  [
    '3',
    'Sample Stop',
    '1 Oak St',
    '',
    'Boston',
    'MA',
    '02108',
    'Convenience Store',
    '42.35',
    '-71.06',
    '3',
  ],
  [
    '4',
    'Sample Burgers',
    '2 Oak St',
    '',
    'Boston',
    'MA',
    '02108',
    'Restaurant Meals Program',
    '42.35',
    '-71.06',
    '4',
  ],
];
const EXPECTED = [
  {
    id: '1',
    name: 'Sample Foods',
    address: '12 W 3rd St, Ste B, Holtsville, NY 00501',
    location: { x: -73.04, y: 40.81 },
  },
  {
    id: '2',
    name: 'Jalapeño Market',
    address: '9 Elm St, Boston, MA 02108',
    location: { x: -71.06, y: 42.35 },
  },
];

const write = (rows, delimiter = ',', end = '\n') =>
  rows
    .map(
      (row) =>
        row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter) + end,
    )
    .join('');
const editCells = (edit) => CURRENT.map((row) => row.map(edit));

const folder = mkdtempSync(`${tmpdir()}/larder-stores-`);
let storage, db;

function load(contents) {
  writeFileSync(`${folder}/stores.csv`, contents);
  return replaceStores(db, readCsvRows(`${folder}/stores.csv`));
}
const table = () => db('stores').orderBy('id');

beforeAll(async () => {
  storage = await freshStorage();
  db = connectDatabase(
    'test',
    { ...storage.envFor('store_locator'), DATABASE_POOL_SIZE: 4 },
    createLogger('test', 'silent'),
  );
  await migrate(db, new URL('../migrations', import.meta.url));
});
afterAll(async () => {
  await db.destroy();
  await storage.stop();
  rmSync(folder, { recursive: true });
});

test.each([
  ['as published', `\uFEFF${write(CURRENT)}`],
  ['with Windows line ends', write(CURRENT, ',', '\r\n')],
  ['with old Mac line ends', write(CURRENT, ',', '\r')],
  ['with tabs', write(CURRENT, '\t')],
  [
    'with semicolons and decimal commas',
    write(
      editCells((cell) => cell.replace(/(\d)\.(\d)/, '$1,$2')),
      ';',
    ),
  ],
  [
    'with a title, empty rows and a footer',
    `Stores,,,\n\n${write(CURRENT, ',', '\n,,,\n')}Exported today\n`,
  ],
  [
    'with other headings',
    write(
      editCells((cell) => (cell.includes('_') ? cell.toUpperCase().replaceAll('_', ' ') : cell)),
    ),
  ],
  ['with ZIPs that lost their zeros', write(editCells((cell) => cell.replace(/^0+/, '')))],
  [
    'with every cell quoted',
    write(
      editCells((cell) => `"${cell}"`),
      ';',
    ),
  ],
])('loads the same stores from a file %s', async (_how, contents) => {
  await db('stores').delete();
  await load(contents);
  expect(await table()).toEqual(EXPECTED);
});

test.each([
  ['is empty', '', /No header/],
  ['lacks a column', write(CURRENT).replace('Latitude', 'Other'), /lacks Latitude/],
  ['is cut off', write(CURRENT).slice(0, -30), /Line 5 has 8 cells/],
  ['has no grocery store', write([CURRENT[0], CURRENT[3]]), /None of the 1 rows/],
  [
    'lost its decimal points',
    write(editCells((cell) => cell.replace('.', ''))),
    /2 of 2 grocery stores are unusable/,
  ],
  ['is not UTF-8', Buffer.from(write(CURRENT), 'latin1'), /Save it as "CSV UTF-8"/],
])('keeps the old stores when the file %s', async (_how, contents, cause) => {
  await load(write(CURRENT));
  await expect(load(contents)).rejects.toThrow(cause);
  expect(await table()).toEqual(EXPECTED);
});

test('takes only open stores with sane coordinates from the historical layout, and counts the rest', async () => {
  const row = (id, position, endDate = '') =>
    `${id},Sample Grocer,Small Grocery Store,5,MAIN ST,,HILO,HI,96720,${position},2001-01-01,${endDate}`;
  const sound = Array.from({ length: 8 }, (_, index) => row(index + 1, '19.69,-155.06'));
  const header =
    'Record ID,Store Name,Store Type,Street Number,Street Name,Additional Address,City,State,Zip Code,Latitude,Longitude,Authorization Date,End Date';
  const contents = [
    header,
    row(1, '19.69,-155.06', '2008-01-31'),
    ...sound,
    row(20, '0,0'),
    row(21, '34.05,-118.38'),
  ].join('\n');

  const { ok, output } = await loadStoreFile(storage.databaseUrls.store_locator, contents);

  expect(ok).toBe(true);
  expect(output).toBe(
    'Loaded 8 stores from 11 rows.\nSkipped 1: closed\nSkipped 2: missing or impossible coordinates\n',
  );
  expect((await table())[0].address).toBe('5 Main St, Hilo, HI 96720');
});

test('downloads every page, and keeps the old stores when a later page fails', async () => {
  const usda = await startUsdaStandIn(
    [...syntheticStoreRows(25, { south: 38, north: 39, west: -99, east: -98 })],
    10,
  );
  try {
    await load(write(CURRENT));
    usda.script = ({ path }) =>
      path.includes('resultOffset=20')
        ? { status: 200, body: { error: { code: 500 } } }
        : undefined;
    await expect(replaceStores(db, downloadUsdaRows(usda.url))).rejects.toThrow(
      /failed after 20 rows/,
    );
    expect(await table()).toEqual(EXPECTED);

    usda.script = undefined;
    expect(await replaceStores(db, downloadUsdaRows(usda.url))).toMatchObject({
      state: 'done',
      storesKept: 25,
    });
  } finally {
    await usda.stop();
  }
});

test.each(['stores', 'store_loads'])(
  'the status is of one moment, though a load ends while its read of %s waits',
  async (lockedTable) => {
    await db('stores').delete();
    await saveReport(db, emptyReport());

    let status;
    await db.transaction(async (trx) => {
      await trx.raw('lock table ??', [lockedTable]);
      status = readStatus(db);
      const waiting = trx('pg_locks')
        .where({ granted: false })
        .whereRaw('relation = ?::regclass', [lockedTable]);
      await eventually(async () => expect(await waiting.clone()).toHaveLength(1));
      await trx('stores').insert({ id: '1', name: 'Sample', address: '', location: '(-71,42)' });
      await saveReport(trx, { ...emptyReport(), state: 'done' });
    });

    expect(await status).toMatchObject({ storeCount: 0, lastLoad: { state: 'running' } });
    expect(await readStatus(db)).toMatchObject({ storeCount: 1, lastLoad: { state: 'done' } });
  },
);

test('finds the same stores as a full scan, far north too, where degrees mislead most', async () => {
  const area = { south: 58, north: 68, west: -160, east: -140 };
  const rows = [...syntheticStoreRows(1500, area)];
  await load(asCsv(rows));
  const positionOf = (row) => ({ latitude: row.Latitude, longitude: row.Longitude });

  for (const centre of [...syntheticStoreRows(100, { ...area, south: 55 }, 2)].map(positionOf)) {
    const scanned = rows
      .map((row) => ({ id: String(row.Record_ID), miles: milesBetween(centre, positionOf(row)) }))
      .filter(({ miles }) => miles <= 100)
      .sort((a, b) => a.miles - b.miles);
    const { stores } = await findNearestStores(db, centre);
    expect(stores.map(({ id }) => id)).toEqual(scanned.slice(0, 12).map(({ id }) => id));
  }
});
