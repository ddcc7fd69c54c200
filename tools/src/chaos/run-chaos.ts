import { setTimeout as pause } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { PROCESS_NAMES } from '../launcher/processes.ts';
import { answers } from '../launcher/product.ts';
import {
  eventually,
  makePlan,
  newSubscriber,
  startStack,
  type PrivateStack,
} from '../testing/index.ts';
import { audit } from './audit.ts';
import { PatientClient, type Observations } from './patient-client.ts';
import { countWrites, runTraffic } from './traffic.ts';

const HOUSEHOLDS_AT_ONCE = 6;
const CALM_MS = 1500;
const OUTAGE_MS = 2500;
const NOT_NEEDED_TO_READ = [
  'billing',
  'catalog',
  'store-locator',
  'worker',
  'redis',
  'wiped redis',
];

export const OUTAGES = [...PROCESS_NAMES, 'redis', 'wiped redis', 'postgres'] as const;
type Outage = (typeof OUTAGES)[number];

interface ChaosOptions {
  outages: readonly Outage[];
  leastWrites: number;
  announce?: (outage: Outage) => void;
}

async function wipe(redisUrl: string) {
  const redis = new Redis(redisUrl);
  await redis.flushall().finally(() => redis.disconnect());
}

async function causeOutages(
  stack: PrivateStack,
  seen: Observations,
  { outages, announce }: ChaosOptions,
) {
  const { api } = await newSubscriber(stack);
  const path = `/api/meal-plans/${(await makePlan(api)).id}`;
  for (const outage of outages) {
    await pause(CALM_MS);
    announce?.(outage);
    const part = outage === 'wiped redis' ? 'redis' : outage;
    if (outage === 'wiped redis') await wipe(stack.redisUrl);
    await stack.kill(part);
    await pause(OUTAGE_MS);
    for (const read of NOT_NEEDED_TO_READ.includes(outage) ? [path, `${path}/list`] : []) {
      const { status } = await api.get(read);
      if (status !== 200) seen.faults.push(`Without ${outage}, ${read} answered ${status}.`);
    }
    // The traffic may all be waiting for plans, and so never see a refusal.
    if (outage === 'postgres') {
      const startedAt = performance.now();
      const { status } = await api.get(path);
      if (status === 503) seen.unavailableMs.push(performance.now() - startedAt);
      else seen.faults.push(`Without postgres, ${path} answered ${status}.`);
    }
    await stack.restart(part);
    await eventually(async () => {
      if (!(await answers(`${stack.url}/readyz`))) throw new Error(`No recovery from ${outage}.`);
    });
  }
}

/** Kills each part in turn under mixed traffic on loopback, then audits every acknowledged write. */
export async function runChaos(options: ChaosOptions) {
  const stack = await startStack({ ownServers: true });
  try {
    const seen: Observations = { unavailableMs: [], slowestMs: 0, faults: [] };
    let isCalm = false;
    const [ledgers] = await Promise.all([
      runTraffic(
        stack,
        () => new PatientClient(stack.url, seen),
        HOUSEHOLDS_AT_ONCE,
        (soFar) => isCalm && countWrites(soFar) >= options.leastWrites,
      ),
      causeOutages(stack, seen, options).finally(() => (isCalm = true)),
    ]);
    return {
      ...seen,
      writes: countWrites(ledgers),
      faults: [...seen.faults, ...(await audit(stack, ledgers))],
    };
  } finally {
    await stack.stop();
  }
}
