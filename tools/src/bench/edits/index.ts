import type { Alternatives, Plan } from '@larder/contracts';
import {
  bodyOf,
  makePlan,
  newSubscriber,
  startStack,
  type ApiClient,
} from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';

const MEALS = ['dinner', 'lunch', 'breakfast'];
const PLANS = [
  { label: 'a week', timeframe: 'weekly', budget: 150, rounds: 21 },
  { label: '30 days', timeframe: 'monthly', budget: 650, rounds: 9 },
];

/** Each round asks about a plan that is new to the service, and about another slot of it. */
async function measure(
  api: ApiClient,
  { label, rounds, ...fields }: (typeof PLANS)[number],
): Promise<Figure[]> {
  const request = { ...fields, allergies: ['Peanuts', 'Shellfish'], startDate: '2027-01-04' };
  let plan: Plan;
  const offered: Alternatives['alternatives'] = [];
  let asked = 0;
  const ms = await medianTimesMs(
    {
      generation: async (seed) => {
        plan = await makePlan(api, { ...request, seed });
      },
      alternatives: async (round) => {
        const slotId = `${(round * 5) % plan.dayCount}-${MEALS[round % MEALS.length] ?? ''}`;
        const path = `/api/meal-plans/${plan.id}/alternatives?slotId=${slotId}`;
        offered.push(...(await bodyOf(api.get<Alternatives>(path))).alternatives);
        asked += 1;
      },
    },
    { rounds, warmUps: 3 },
  );
  const ratio = ms.alternatives / ms.generation;
  const clean = offered.filter(({ warnings }) => warnings.length === 0).length;
  return [
    {
      name: `A swap's alternatives for ${label} through the gateway, median of ${rounds} plans`,
      measured: `${formatMs(ms.alternatives)} (${ratio.toFixed(2)} of a generation)`,
      baseline: `generating the same plans ${formatMs(ms.generation)}`,
      target: 'at most half a generation',
      met: ratio <= 0.5,
    },
    {
      name: `Alternatives for ${label} that keep every rule and the budget`,
      measured: `${clean} of ${offered.length} offered, in ${asked} slots`,
    },
  ];
}

export async function run(): Promise<Figure[]> {
  const stack = await startStack();
  try {
    const { api } = await newSubscriber(stack);
    const figures: Figure[] = [];
    for (const plan of PLANS) figures.push(...(await measure(api, plan)));
    return figures;
  } finally {
    await stack.stop();
  }
}
