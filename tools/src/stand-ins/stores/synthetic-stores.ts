import { Random } from '@larder/solver';

export interface Area {
  south: number;
  north: number;
  west: number;
  east: number;
}

/** Made-up rows in USDA's current layout, for tests and benchmarks. They have no ZIP to contradict their place. */
export function* syntheticStoreRows(count: number, { south, north, west, east }: Area, seed = 1) {
  const random = new Random(seed);
  for (let id = 1; id <= count; id++) {
    yield {
      Record_ID: id,
      Store_Name: `TEST GROCER ${id}`,
      Store_Street_Address: `${id} Test St`,
      City: 'Testville',
      State: 'KS',
      Zip_Code: '',
      Store_Type: 'Supermarket',
      Latitude: south + random.next() * (north - south),
      Longitude: west + random.next() * (east - west),
    };
  }
}

export function asCsv(rows: Iterable<object>) {
  const all = [...rows];
  return [Object.keys(all[0] ?? {}), ...all.map((row): unknown[] => Object.values(row))]
    .map((cells) => `${cells.join(',')}\n`)
    .join('');
}
