import { asCsv, syntheticStoreRows } from '../../stand-ins/stores/synthetic-stores.ts';
import { loadStoreFile, newSubscriber, startStack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs, timeMs } from '../timing.ts';

const LOWER_48 = { south: 25, north: 49, west: -124, east: -67 };
const ZIP_CODES = ['10001', '30303', '59715', '60614', '67501', '73301', '80202', '89501', '97201'];
const PRINT_PEAK_MEMORY = `data:text/javascript,process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS))`;

async function startWithStores(count: number) {
  const stack = await startStack({ only: ['gateway', 'identity', 'billing', 'store-locator'] });
  const csv = asCsv(syntheticStoreRows(count, LOWER_48));
  let output = '';
  const loadMs = await timeMs(async () => {
    ({ output } = await loadStoreFile(stack.databaseUrls.store_locator, csv, [
      '--import',
      PRINT_PEAK_MEMORY,
    ]));
  });
  if (!output.includes(`Loaded ${count} stores`)) throw new Error(output);
  const { api } = await newSubscriber(stack);

  async function search(round: number) {
    const { status, text } = await api.get(
      `/api/store-locator?zipCode=${ZIP_CODES[round % ZIP_CODES.length] ?? ''}`,
    );
    if (status !== 200) throw new Error(text);
  }
  const peakMb = Math.round(Number(/peak (\d+)/.exec(output)?.[1]) / 1024);
  return { search, stop: stack.stop, load: `${formatMs(loadMs)}, at most ${peakMb} MB of memory` };
}

export async function run(): Promise<Figure[]> {
  const few = await startWithStores(2500);
  const many = await startWithStores(250_000);
  const ms = await medianTimesMs(
    { few: few.search, many: many.search },
    { rounds: 300, warmUps: 100 },
  ).finally(() => Promise.all([few.stop(), many.stop()]));
  return [
    {
      name: 'A search among 250,000 stores, through the gateway',
      measured: `${formatMs(ms.many)} (${(ms.many / ms.few).toFixed(2)} times)`,
      baseline: `${formatMs(ms.few)} among 2,500`,
      target: 'at most twice the time',
      met: ms.many <= 2 * ms.few,
    },
    { name: 'Loading 250,000 stores', measured: many.load, baseline: `${few.load} for 2,500` },
  ];
}
