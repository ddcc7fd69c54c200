import { percent } from '../bench/plans/measure.ts';
import { formatMs, median } from '../bench/timing.ts';
import { runCommand } from '../launcher/command.ts';
import { startStack } from '../testing/stack.ts';
import { newSubscriber } from '../testing/users.ts';
import { HOUSEHOLDS } from './households.ts';
import { countResults, measurePlan, type MeasuredPlan } from './measure-plan.ts';

const SAMPLE_DISHES = 2;

const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0);
const cents = (dollars: number) => `${(dollars * 100).toFixed(2)}¢`;

function printPlan(name: string, { plan, ms, meals, written, dollars }: MeasuredPlan) {
  const dinners = written.filter(({ slotId }) => slotId.endsWith('dinner'));
  const dishes = dinners.slice(0, SAMPLE_DISHES).map((meal) => meal.name);
  console.log(
    [
      name.padEnd(26),
      `${written.length}/${meals.length} written`.padStart(13),
      formatMs(ms).padStart(8),
      cents(dollars),
      plan.metadata.reason ?? dishes.join('; '),
    ].join('  '),
  );
}

function printSummary(plans: MeasuredPlan[]) {
  const results = countResults(plans);
  const calls = sum(results.values());
  const accepted = results.get('accepted') ?? 0;
  const times = plans.map(({ ms }) => ms);
  const dollars = sum(plans.map((plan) => plan.dollars));
  const written = sum(plans.map((plan) => plan.written.length));
  const meals = sum(plans.map((plan) => plan.meals.length));
  results.delete('accepted');
  console.log(`\nAccepted  ${accepted} of ${calls} calls (${percent(accepted / (calls || 1), 0)})`);
  for (const [reason, count] of results) console.log(`Refused   ${count} ${reason}`);
  console.log(`Written   ${written} of ${meals} meals (${percent(written / meals, 0)})`);
  console.log(
    `Time      median ${formatMs(median(times))}, longest ${formatMs(Math.max(...times))}`,
  );
  console.log(`Cost      ${cents(dollars)} in all, ${cents(dollars / plans.length)} a plan`);
}

await runCommand(async (defer) => {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => value && /^(OPENAI|MODEL)_/.test(name)),
  );
  if (!env.OPENAI_API_KEY && !env.OPENAI_BASE_URL) {
    throw new Error(
      'No model is configured. Set OPENAI_API_KEY or OPENAI_BASE_URL: see docs/model.md.',
    );
  }
  const households = Object.entries(HOUSEHOLDS);
  const server = env.OPENAI_BASE_URL ? new URL(env.OPENAI_BASE_URL).host : 'OpenAI';
  console.log(
    `${households.length} households, ${env.OPENAI_MODEL ?? 'the default model'} at ${server}\n`,
  );
  const stack = await startStack({ env: { ...env, MODEL_PLANS_PER_DAY: `${households.length}` } });
  defer(stack.stop);
  const user = await newSubscriber(stack);

  const plans: MeasuredPlan[] = [];
  for (const [seed, [name, request]] of households.entries()) {
    const measured = await measurePlan(stack, user, { ...request, seed });
    if (!measured) throw new Error(`No plan keeps the rules of "${name}".`);
    printPlan(name, measured);
    plans.push(measured);
  }
  printSummary(plans);
  if (!countResults(plans).has('accepted')) {
    const complaint = /^.*turned a call down.*$/m.exec(stack.logs('worker'))?.[0] ?? '';
    throw new Error(`\nThe model gave no usable recipe. ${complaint}`);
  }
});
