import { execFileSync } from 'node:child_process';
import { countWrites, runTraffic } from '../../chaos/traffic.ts';
import { PROCESS_NAMES } from '../../launcher/processes.ts';
import { ApiClient, startStack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { median } from '../timing.ts';

const SOAK_MS = 600_000;
const SAMPLE_EVERY_MS = 2000;
const HOUSEHOLDS_AT_ONCE = 3;
const MAX_MB = 250;
const MAX_GROWTH = 1.1;

const residentMb = (pid: number | undefined) =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;

function describe(name: string, samples: number[]): Figure {
  const fifth = Math.floor(samples.length / 5);
  const early = median(samples.slice(fifth, 2 * fifth));
  const late = median(samples.slice(-fifth));
  const peak = Math.max(...samples);
  return {
    name: `Resident memory of ${name}`,
    measured: `peak ${peak.toFixed(0)} MB; ${late.toFixed(0)} MB in the last two minutes`,
    baseline: `${early.toFixed(0)} MB in the third and fourth`,
    target: `at most ${MAX_MB} MB, and at most ${MAX_GROWTH} times the baseline`,
    met: peak <= MAX_MB && late <= early * MAX_GROWTH,
  };
}

export async function run(): Promise<Figure[]> {
  const stack = await startStack({
    env: { LOG_LEVEL: 'warn', REGISTRATIONS_PER_ADDRESS_PER_HOUR: '100000' },
  });
  const series = PROCESS_NAMES.map((name) => ({ name, samples: [] as number[] }));
  const sampling = setInterval(() => {
    for (const { name, samples } of series) samples.push(residentMb(stack.child(name).pid));
  }, SAMPLE_EVERY_MS);
  try {
    const endsAt = Date.now() + SOAK_MS;
    const ledgers = await runTraffic(
      stack,
      () => new ApiClient(stack.url),
      HOUSEHOLDS_AT_ONCE,
      () => Date.now() > endsAt,
    );
    return [
      {
        name: 'Ten minutes of mixed traffic',
        measured: `${ledgers.length} households made ${countWrites(ledgers)} writes`,
      },
      ...series.map(({ name, samples }) => describe(name, samples)),
    ];
  } finally {
    clearInterval(sampling);
    await stack.stop();
  }
}
