import { setTimeout as pause } from 'node:timers/promises';
import { makePlan, newSubscriber, type Stack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, median, timeMs } from '../timing.ts';

const FLOOD = 25;
const ROUNDS = 5;
const QUEUEING_MS = 200;

export async function measureFlood(stack: Stack): Promise<Figure[]> {
  const { api } = await newSubscriber(stack);
  const alone = [];
  const behindFlood = [];
  for (let seed = 0; seed < ROUNDS; seed++) {
    alone.push(await timeMs(() => makePlan(api, { seed })));
    const { api: flooder } = await newSubscriber(stack);
    const flood = Promise.all(Array.from({ length: FLOOD }, () => makePlan(flooder)));
    await pause(QUEUEING_MS);
    behindFlood.push(await timeMs(() => makePlan(api, { seed })));
    await flood;
  }
  const generations = median(behindFlood) / median(alone) - 1;
  return [
    {
      name: `A week's plan while another user has ${FLOOD} waiting`,
      measured: `${formatMs(median(behindFlood))} (delayed by ${generations.toFixed(1)} generations)`,
      baseline: `${formatMs(median(alone))} alone`,
      target: 'a delay of at most 2 generations',
      met: generations <= 2,
    },
  ];
}
