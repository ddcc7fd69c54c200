import type { PlanRequestInput } from '@larder/contracts';
import { Cleanup } from '../../launcher/cleanup.ts';
import { measurePlan, type MeasuredPlan } from '../../model/measure-plan.ts';
import { REAL_PACE, startModelStandIn } from '../../stand-ins/model/server.ts';
import { startStack } from '../../testing/stack.ts';
import { newSubscriber } from '../../testing/users.ts';
import type { Figure } from '../figure.ts';
import { DEFAULT_REQUEST, FIRST_REPORT_SEED } from '../plans/households.ts';
import { percent } from '../plans/measure.ts';
import { formatMs, median } from '../timing.ts';
import { timeOneCall } from './one-call.ts';

const WEEKS = 5;
const MONTH: PlanRequestInput = { timeframe: 'monthly', budget: 640 };
const REFUSE_ONE_IN = 4;

const medianMs = (plans: MeasuredPlan[]) => median(plans.map(({ ms }) => ms));
const leastWritten = (plans: MeasuredPlan[]) =>
  Math.min(...plans.map(({ writtenShare }) => writtenShare));

async function measure(defer: Cleanup['defer']) {
  const model = await startModelStandIn(REAL_PACE);
  defer(model.stop);
  const stack = await startStack({ env: model.env });
  defer(stack.stop);
  const user = await newSubscriber(stack);
  let seed = FIRST_REPORT_SEED;

  async function plan(count: number, changes: PlanRequestInput = {}) {
    const plans: MeasuredPlan[] = [];
    while (plans.length < count) {
      const measured = await measurePlan(stack, user, {
        ...DEFAULT_REQUEST,
        ...changes,
        seed: seed++,
      });
      if (!measured) throw new Error('The default household was refused.');
      plans.push(measured);
    }
    return plans;
  }

  const weeks = await plan(1);
  const recipes = model.requests.length;
  // It only waits, so the other plans are made meanwhile.
  const oneCall = timeOneCall(model.url, [...model.requests]);
  weeks.push(...(await plan(WEEKS - 1)));
  const months = await plan(3, MONTH);
  let calls = 0;
  model.script = ({ isCorrection }) =>
    !isCorrection && ++calls % REFUSE_ONE_IN === 0 ? 'allergen-in-step' : undefined;
  const retried = await plan(3);
  return { weeks, months, retried, recipes, oneCall: await oneCall };
}

export async function run(): Promise<Figure[]> {
  const cleanup = new Cleanup();
  const { weeks, months, retried, recipes, oneCall } = await measure(cleanup.defer).finally(
    cleanup.run,
  );
  const weekMs = medianMs(weeks);
  const sooner = (ms: number) => `${formatMs(ms)}, ${(oneCall.ms / ms).toFixed(1)} times sooner`;
  const baseline = `${formatMs(oneCall.ms)} for one call that writes the first week's recipes (${oneCall.outputTokens} tokens)`;
  const overBudget = weeks.filter(({ plan }) => plan.totalCost > plan.request.budget).length;
  const dearest = weeks.reduce((a, b) => (b.dollars > a.dollars ? b : a));
  return [
    {
      name: `A week of ${recipes} written recipes, from a stand-in at ${REAL_PACE.firstTokenMs} ms and ${REAL_PACE.tokensPerSecond} tokens a second, median of ${WEEKS}`,
      measured: sooner(weekMs),
      baseline,
      target: 'at least 10 times sooner',
      met: oneCall.ms >= 10 * weekMs,
    },
    {
      name: `The same, when one reply in ${REFUSE_ONE_IN} is refused and written again`,
      measured: sooner(medianMs(retried)),
      baseline,
    },
    {
      name: 'Thirty days',
      measured: `${formatMs(medianMs(months))}, ${(medianMs(months) / weekMs).toFixed(2)} times the baseline; at least ${percent(leastWritten(months), 0)} of meals written`,
      baseline: `${formatMs(weekMs)} for a week`,
      target: 'at most twice a week',
      met: medianMs(months) <= 2 * weekMs,
    },
    {
      name: "A default week's meals that are model-written, given sound replies",
      measured: `${percent(leastWritten(weeks), 0)} at the least; ${overBudget} of ${WEEKS} weeks over budget`,
      target: 'at least 70%, within budget',
      met: leastWritten(weeks) >= 0.7 && overBudget === 0,
    },
    {
      name: "A week's tokens at the default model's prices, with nothing cached",
      measured: `${(dearest.dollars * 100).toFixed(2)} cents at the most (${dearest.inputTokens} in, ${dearest.outputTokens} out)`,
      target: 'at most 2 cents',
      met: dearest.dollars <= 0.02,
    },
  ];
}
