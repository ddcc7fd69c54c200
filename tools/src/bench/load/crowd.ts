import { availableParallelism } from 'node:os';
import { setTimeout as pause } from 'node:timers/promises';
import { Piscina } from 'piscina';
import {
  bodyOf,
  makePlan,
  newSubscriber,
  type ApiClient,
  type Stack,
} from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, percentile, timeMs } from '../timing.ts';

const USERS = 50;
const PLANS_EACH = 4;
const READ_EVERY_MS = 25;
const LEAST_SHARE = 0.6;
const MAX_P99_RATIO = 5;

/** Each user asks for their next plan when the last one arrives. */
async function plansPerSecond(
  plan: (user: number, seed: number) => Promise<unknown>,
  each: number,
) {
  const ms = await timeMs(() =>
    Promise.all(
      Array.from({ length: USERS }, async (_, user) => {
        for (let count = 0; count < each; count++) await plan(user, user * each + count);
      }),
    ),
  );
  return (USERS * each * 1000) / ms;
}

async function readP99Ms(api: ApiClient, path: string, meanwhile: Promise<unknown>) {
  const ended = new AbortController();
  void meanwhile.finally(() => ended.abort()).catch(() => undefined);
  const times = [];
  while (!ended.signal.aborted) {
    times.push(await timeMs(() => bodyOf(api.get(path))));
    await pause(READ_EVERY_MS);
  }
  return percentile(times, 0.99);
}

async function bareSolverRate() {
  const threads = availableParallelism();
  const filename = new URL('bare-solver.ts', import.meta.url).href;
  const pool = new Piscina<number>({ filename, minThreads: threads, maxThreads: threads });
  try {
    await plansPerSecond((_user, seed) => pool.run(seed), 1);
    return await plansPerSecond((_user, seed) => pool.run(seed), PLANS_EACH);
  } finally {
    await pool.destroy();
  }
}

export async function measureCrowd(stack: Stack): Promise<Figure[]> {
  const users = await Promise.all(Array.from({ length: USERS }, () => newSubscriber(stack)));
  const { api: reader } = await newSubscriber(stack);
  const path = `/api/meal-plans/${(await makePlan(reader)).id}`;
  const plan = (user: number, seed: number) => makePlan(users[user]?.api ?? reader, { seed });

  await plansPerSecond(plan, 1);
  const idleMs = await readP99Ms(reader, path, pause(12_000));
  const crowd = plansPerSecond(plan, PLANS_EACH);
  const busyMs = await readP99Ms(reader, path, crowd);
  const ours = await crowd;
  const bare = await bareSolverRate();
  return [
    {
      name: `Default weeks with ${USERS} users at once`,
      measured: `${ours.toFixed(1)} a second (${(ours / bare).toFixed(2)} of the baseline)`,
      baseline: `${bare.toFixed(1)} a second from the bare solver on every core`,
      target: `at least ${LEAST_SHARE}`,
      met: ours / bare >= LEAST_SHARE,
    },
    {
      name: 'The p99 of reading a plan meanwhile',
      measured: `${formatMs(busyMs)} (${(busyMs / idleMs).toFixed(1)} times the baseline)`,
      baseline: `${formatMs(idleMs)} when idle`,
      target: `at most ${MAX_P99_RATIO} times`,
      met: busyMs / idleMs <= MAX_P99_RATIO,
    },
  ];
}
