import { jest } from '@jest/globals';
import { OUTAGES, runChaos } from '../src/chaos/run-chaos.ts';

const options =
  process.env.VERIFY === '1'
    ? { outages: OUTAGES, leastWrites: 1000 }
    : { outages: ['wiped redis', 'postgres'] as const, leastWrites: 100 };

// A start, every recovery and the traffic's last plans all fall in this one test.
jest.setTimeout(900_000);

test('no acknowledged write is lost or doubled while parts are killed', async () => {
  const { faults, writes, unavailableMs } = await runChaos(options);
  expect(faults).toEqual([]);
  expect(writes).toBeGreaterThanOrEqual(options.leastWrites);
  expect(unavailableMs.length).toBeGreaterThan(0);
});
