import { OUTAGES, runChaos } from '../src/chaos/run-chaos.ts';

const options =
  process.env.VERIFY === '1'
    ? { outages: OUTAGES, leastWrites: 1000 }
    : { outages: ['wiped redis', 'postgres'] as const, leastWrites: 100 };

test('no acknowledged write is lost or doubled while parts are killed', async () => {
  const { faults, writes, unavailableMs } = await runChaos(options);
  expect(faults).toEqual([]);
  expect(writes).toBeGreaterThanOrEqual(options.leastWrites);
  expect(unavailableMs.length).toBeGreaterThan(0);
});
