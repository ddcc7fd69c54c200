import type { GenerationEvent, Plan, PlanRequestInput } from '@larder/contracts';
import { mealsOfDay } from '@larder/planning';
import { readEvents } from '../testing/events.ts';
import { bodyOf } from '../testing/plans.ts';
import type { Stack } from '../testing/stack.ts';
import type { TestUser } from '../testing/users.ts';

interface UsageRow {
  dollars: number;
  inputTokens: number;
  outputTokens: number;
  results: Record<string, number>;
}

const NO_USAGE: UsageRow = { dollars: 0, inputTokens: 0, outputTokens: 0, results: {} };

export type MeasuredPlan = NonNullable<Awaited<ReturnType<typeof measurePlan>>>;

/** Makes a plan as the browser does, and reads what it cost. Nothing, when no plan keeps the rules. */
export async function measurePlan(stack: Stack, { api }: TestUser, request: PlanRequestInput) {
  const startedAt = performance.now();
  const { status, text, headers } = await api.post('/api/meal-plans/generate', request, {
    headers: { prefer: 'respond-async' },
  });
  if (status !== 202) throw new Error(`A generation answered ${status}: ${text}`);
  const events = await Array.fromAsync(readEvents(api, headers.get('location') ?? ''));
  const outcome = events.at(-1) as GenerationEvent;
  if (outcome.state === 'failed' && outcome.status === 422) return undefined;
  if (outcome.state !== 'done') throw new Error(`A generation ended: ${JSON.stringify(outcome)}`);
  const plan = await bodyOf(api.get<Plan>(`/api/meal-plans/${outcome.planId}`));
  const ms = performance.now() - startedAt;

  const [usage = NO_USAGE] = await stack.sql<UsageRow>(
    `select cost_microdollars::float / 1e6 as dollars, input_tokens as "inputTokens",
            output_tokens as "outputTokens", results
     from planner.model_usage where plan_id = $1`,
    [plan.id],
  );
  const meals = plan.days.flatMap(mealsOfDay);
  const written = meals.filter(({ origin }) => origin === 'ai');
  return { plan, ms, meals, written, writtenShare: written.length / meals.length, ...usage };
}

/** How many calls ended in each way, commonest first. */
export function countResults(plans: readonly MeasuredPlan[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [result, count] of plans.flatMap(({ results }) => Object.entries(results))) {
    counts.set(result, (counts.get(result) ?? 0) + count);
  }
  return new Map([...counts].sort(([, a], [, b]) => b - a));
}
