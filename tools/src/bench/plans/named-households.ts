import { PLAN_LIMITS } from '@larder/contracts';
import { Random } from '@larder/solver';
import type { Figure } from '../figure.ts';
import { median } from '../timing.ts';
import { cheapestProblem, priceCents } from './cheapest.ts';
import { DEFAULT_REQUEST, FIRST_REPORT_SEED, inputFor } from './households.ts';
import { percent, requirePlan, usd } from './measure.ts';

const SEEDS = Array.from({ length: 11 }, (_, nth) => FIRST_REPORT_SEED + nth);
const HALF_THRIFTY_CENTS = 11_800;
const RANDOM_PICKS = 301;

/** A recipe drawn for each slot, in its middle portion, with no regard for any other rule. */
function medianRandomPickCents(): number {
  const problem = cheapestProblem(inputFor(DEFAULT_REQUEST, FIRST_REPORT_SEED));
  if (!problem) return NaN;
  const random = new Random(FIRST_REPORT_SEED);
  const pickWeek = () =>
    problem.slots.flatMap(({ menu }) => {
      const dish = random.pick(problem.menus[menu] ?? []);
      const portion = dish.portions[dish.portions.length >> 1];
      return portion ? [{ dish, portion }] : [];
    });
  return median(Array.from({ length: RANDOM_PICKS }, () => priceCents(problem, pickWeek())));
}

function cheapestWeek(): Figure {
  const request = { ...DEFAULT_REQUEST, budget: PLAN_LIMITS.budget.min };
  const plans = SEEDS.map((seed) => requirePlan(inputFor(request, seed)));
  const cents = median(
    plans.map(({ totalCost, metadata }) =>
      metadata.notes.length > 0 ? Infinity : totalCost * 100,
    ),
  );
  const randomCents = medianRandomPickCents();
  return {
    name: `Cheapest valid week for four at the checkout, median of ${SEEDS.length} seeds`,
    measured: `${usd(cents)}, ${percent(cents / randomCents, 0)} of the baseline`,
    baseline: `${usd(randomCents)} for the median random pick from the same recipes`,
    target: `at most ${usd(HALF_THRIFTY_CENTS)}, and 70% of the baseline`,
    met: cents <= HALF_THRIFTY_CENTS && cents <= 0.7 * randomCents,
  };
}

function alwaysClean(name: string, request: Parameters<typeof inputFor>[0]): Figure {
  const plans = SEEDS.map((seed) => requirePlan(inputFor(request, seed)));
  const clean = plans.filter(
    ({ metadata }) => metadata.overBudgetBy === 0 && metadata.notes.length === 0,
  );
  const dearest = Math.max(...plans.map(({ totalCost }) => totalCost));
  return {
    name,
    measured: `${clean.length} of ${plans.length} seeds within budget with no note; the dearest costs ${usd(dearest * 100)}`,
    target: 'every seed',
    met: clean.length === plans.length,
  };
}

export function namedHouseholdFigures(): Figure[] {
  return [
    cheapestWeek(),
    alwaysClean("The form's defaults: a week for four, $150", DEFAULT_REQUEST),
    alwaysClean('One person, 1,500 mg of sodium, a week for $60', {
      peopleCount: 1,
      budget: 60,
      sodiumRestriction: { enabled: true, maxSodiumPerDay: 1500 },
    }),
    alwaysClean('A vegan couple, 30 days for $500, no dinner twice in 14', {
      peopleCount: 2,
      budget: 500,
      timeframe: 'monthly',
      dietaryRestrictions: ['vegan'],
    }),
  ];
}
