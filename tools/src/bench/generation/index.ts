import { planRequestSchema } from '@larder/contracts';
import { generatePlan } from '@larder/planning';
import { makePlan, newSubscriber, startStack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';
import { startBareQueue } from './bare-queue.ts';

const startDate = '2027-01-04';
const requestFor = (seed: number) =>
  planRequestSchema.parse({ allergies: ['Peanuts', 'Shellfish'], startDate, seed });

export async function run(): Promise<Figure[]> {
  const stack = await startStack();
  const queue = await startBareQueue(stack.redisUrl, stack.redisPrefix);
  try {
    const { api } = await newSubscriber(stack);
    const ms = await medianTimesMs(
      {
        solver: (seed) => generatePlan({ request: requestFor(seed), startDate, seed }),
        queue: queue.roundTrip,
        gateway: (seed) => makePlan(api, requestFor(seed)),
      },
      { rounds: 40, warmUps: 10 },
    );
    const allowedMs = 2 * ms.solver + ms.queue;
    return [
      {
        name: 'The default week through the gateway, median of 40 seeds',
        measured: `${formatMs(ms.gateway)} (${(ms.gateway / ms.solver).toFixed(2)} times the solver)`,
        baseline: `bare solver ${formatMs(ms.solver)}, bare queue round trip ${formatMs(ms.queue)}`,
        target: `at most twice the solver plus the round trip: ${formatMs(allowedMs)}`,
        met: ms.gateway <= allowedMs,
      },
    ];
  } finally {
    await queue.stop();
    await stack.stop();
  }
}
