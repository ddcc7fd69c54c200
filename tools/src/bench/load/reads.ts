import path from 'node:path';
import autocannon from 'autocannon';
import { Child } from '../../launcher/child.ts';
import { LOOPBACK, reservePort } from '../../launcher/ports.ts';
import { answers } from '../../launcher/product.ts';
import { makePlan, newSubscriber, type Stack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { median } from '../timing.ts';

const CONNECTIONS = 32;
const SECONDS = 2;
const ROUNDS = 3;
const LEAST_SHARE = 1 / 4;

async function startBare(replies: Record<string, string>, target?: string) {
  const port = await reservePort();
  const url = `http://${LOOPBACK}:${port}`;
  const child = new Child({
    name: 'bare server',
    command: process.execPath,
    args: [path.join(import.meta.dirname, 'bare-process.ts'), String(port), target ?? ''],
    input: JSON.stringify(replies),
    isReady: () => answers(`${url}/api/user`),
    log: () => undefined,
  });
  await child.start();
  return { url, stop: () => child.stop() };
}

async function requestsPerSecond(url: string, cookie: string) {
  const result = await autocannon({
    url,
    headers: { cookie },
    connections: CONNECTIONS,
    duration: SECONDS,
  });
  if (result.non2xx + result.errors > 0) throw new Error(`Some reads of ${url} failed.`);
  return result.requests.total / result.duration;
}

/** The two sides take turns, after one round that warms both. */
async function compare(ourUrl: string, bareUrl: string, cookie: string) {
  const rounds = [];
  while (rounds.length <= ROUNDS) {
    rounds.push({
      ours: await requestsPerSecond(ourUrl, cookie),
      bare: await requestsPerSecond(bareUrl, cookie),
    });
  }
  const warm = rounds.slice(1);
  return { ours: median(warm.map(({ ours }) => ours)), bare: median(warm.map(({ bare }) => bare)) };
}

export async function measureReads(stack: Stack): Promise<Figure[]> {
  const { api } = await newSubscriber(stack);
  const { id } = await makePlan(api);
  const reads = {
    'the user': '/api/user',
    'the preferences': '/api/preferences',
    "a week's plan": `/api/meal-plans/${id}`,
    'its grocery list': `/api/meal-plans/${id}/list`,
  };
  const replies: Record<string, string> = {};
  for (const route of Object.values(reads)) replies[route] = (await api.get(route)).text;
  const server = await startBare(replies);
  const proxy = await startBare({}, server.url);
  try {
    const figures: Figure[] = [];
    for (const [name, route] of Object.entries(reads)) {
      const { ours, bare } = await compare(
        stack.urls.gateway + route,
        proxy.url + route,
        api.cookie,
      );
      figures.push({
        name: `Signed-in reads of ${name} (${(Buffer.byteLength(replies[route] ?? '') / 1000).toFixed(1)} kB)`,
        measured: `${ours.toFixed(0)} a second (${(ours / bare).toFixed(2)} of the baseline)`,
        baseline: `${bare.toFixed(0)} a second from a bare Express server and proxy`,
        target: `at least ${LEAST_SHARE}`,
        met: ours / bare >= LEAST_SHARE,
      });
    }
    return figures;
  } finally {
    await Promise.all([proxy.stop(), server.stop()]);
  }
}
