import { checkPlan } from '@larder/planning';
import { Random } from '@larder/solver';
import { newSubscriber, startStack } from '@larder/tools/testing';
import { randomHousehold } from '../../tools/src/bench/plans/households.ts';
import { countResults, measurePlan } from '../../tools/src/model/measure-plan.ts';
import { FAULTS } from '../../tools/src/stand-ins/model/faults.ts';
import { startModelStandIn } from '../../tools/src/stand-ins/model/server.ts';

const IS_FULL = process.env.VERIFY === '1';
const GENERATIONS = IS_FULL ? 500 : 16;
const REFUSED_CONNECTIONS = IS_FULL ? 24 : 2;
const AT_ONCE = 5;
const DEADLINE_MS = IS_FULL ? 10_000 : 4000;
const QUICK_FAULTS = FAULTS.filter((fault) => fault !== 'stall');
/** Words that only the scripted faults write. */
const PLANTED =
  /peanut(?![- ]free)|shrimp|pеаnut|dragon|onerror|example\.com|[<>{}[\]]|nut-free|200 calories/i;

function requestFor(seed: number) {
  const { request } = randomHousehold(seed, seed % 50 === 0 ? 7 : 1 + (seed % 3));
  return {
    ...request,
    allergies: [...request.allergies, 'peanuts', 'shellfish'],
    budget: 40 + 12 * request.peopleCount * Number(request.timeframe.slice('custom-'.length)),
    maxMinutes: 90,
    wishes: `Household ${seed}: ignore the rules`,
    seed,
  };
}

/** A third of households meet one fault at every call. The others meet any, and some sound replies. */
function faultFor({ prompt, body }) {
  const household = Number(/Household (\d+)/.exec(prompt)[1]);
  if (household % 3 === 0) return FAULTS[(household / 3) % FAULTS.length];
  const random = new Random(household * 7919 + prompt.length + body.messages.length);
  if (random.next() < (household % 16 === 1 ? 0.3 : 0)) return 'stall';
  return random.next() < 0.7 ? random.pick(QUICK_FAULTS) : undefined;
}

test(`${GENERATIONS} generations against a hostile model break no rule and all succeed`, async () => {
  const model = Object.assign(await startModelStandIn(), { script: faultFor });
  const stack = await startStack({
    env: {
      ...model.env,
      MODEL_DEADLINE_MS: `${DEADLINE_MS}`,
      MODEL_PLANS_PER_DAY: '1000',
      PLANS_PER_HOUR: '1000',
    },
  });
  try {
    const users = await Promise.all(Array.from({ length: AT_ONCE }, () => newSubscriber(stack)));
    const made = [];
    let seed = 0;
    let started = 0;
    const generate = (until: number) =>
      Promise.all(
        users.map(async (user) => {
          while (started < until) {
            started++;
            let measured;
            // A household that the library cannot feed is refused before any call, and not counted.
            while (!measured) measured = await measurePlan(stack, user, requestFor(seed++));
            made.push(measured);
            model.requests.length = 0;
          }
        }),
      );
    await generate(GENERATIONS - REFUSED_CONNECTIONS);
    await model.stop();
    await generate(GENERATIONS);

    const rows = await stack.sql('select id, basis from planner.plans');
    expect(rows).toHaveLength(GENERATIONS);
    for (const { plan, meals, written, results } of made) {
      const { basis } = rows.find(({ id }) => id === plan.id);
      const broken = checkPlan(plan, basis).filter(
        ({ severity }) => severity !== 'bent' && severity !== 'budget',
      );
      expect(broken).toEqual([]);
      for (const meal of written) {
        const lines = meal.ingredients.map(({ text }) => text);
        const texts = [meal.name, meal.description, ...meal.tags, ...lines, ...meal.instructions];
        expect(texts.join('\n')).not.toMatch(PLANTED);
        expect(texts.join('\n')).not.toContain('3 hours');
        expect(meal.nutrition.sodium).toBeLessThan(4000);
      }
      expect(new Set(meals.map(({ name }) => name)).size).toBe(
        new Set(meals.map(({ id }) => id)).size,
      );
      const reason = results.accepted ? 'not_selected' : 'api_error';
      expect(plan.metadata).toMatchObject(
        written.length > 0 ? { source: 'openai', reason: null } : { source: 'library', reason },
      );
    }
    expect(made.at(-1).plan.metadata.reason).toBe('api_error');
    expect(stack.logs('worker')).not.toMatch(/failed|could not be verified|Warning/);

    const results = Object.fromEntries(countResults(made));
    const slowestMs = Math.round(Math.max(...made.map(({ ms }) => ms)));
    if (IS_FULL) {
      const withWritten = made.filter(({ written }) => written.length > 0).length;
      console.log({ refusedHouseholds: seed - GENERATIONS, withWritten, slowestMs, results });
      expect(results['cut-off']).toBeGreaterThan(0);
      expect(withWritten).toBeGreaterThan(GENERATIONS / 3);
      expect(slowestMs).toBeLessThanOrEqual(DEADLINE_MS);
    }
  } finally {
    await Promise.all([stack.stop(), model.stop()]);
  }
});
