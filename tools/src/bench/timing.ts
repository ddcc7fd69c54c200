export function percentile(values: readonly number[], share: number) {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? NaN;
}

export const median = (values: readonly number[]) => percentile(values, 0.5);

export async function timeMs(work: () => unknown) {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Median times of several jobs. They take turns, so that a busy moment slows them alike. */
export async function medianTimesMs<Name extends string>(
  jobs: Record<Name, (round: number) => unknown>,
  { rounds = 30, warmUps = 5 } = {},
) {
  const runs = Object.entries<(round: number) => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    times: [] as number[],
  }));
  for (let round = 0; round < warmUps + rounds; round++) {
    for (const { job, times } of runs) {
      const ms = await timeMs(() => job(round));
      if (round >= warmUps) times.push(ms);
    }
  }
  return Object.fromEntries(runs.map(({ name, times }) => [name, median(times)])) as Record<
    Name,
    number
  >;
}

export const formatMs = (ms: number) =>
  ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toPrecision(3)} ms`;
