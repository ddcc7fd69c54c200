import { PLAN_LIMITS, type PlanContent } from '@larder/contracts';
import {
  checkPlan,
  generatePlan,
  resolveHousehold,
  search,
  type PlanInput,
} from '@larder/planning';
import { Random, solve } from '@larder/solver';
import type { Figure } from '../figure.ts';
import { cheapestProblem } from './cheapest.ts';
import { FIRST_REPORT_SEED, randomHousehold, withBudget } from './households.ts';
import { mean, percent } from './measure.ts';

const HOUSEHOLDS = 200;
const LONG_SEARCH_EFFORT = 8;
/** The budget "allows" a cuisine from this multiple of the cheapest plan on. */
const ROOMY_BUDGET = 1.5;

interface Outcome {
  input: PlanInput;
  budgetRatio: number;
  plan: PlanContent | undefined;
  brokenRules: number;
}

function cheapestCents(input: PlanInput): number | undefined {
  const problem = cheapestProblem(input);
  const solution = problem && solve(problem, { seed: input.seed + 7, effort: LONG_SEARCH_EFFORT });
  if (solution?.keepsAllRules) return solution.costCents;
  const bent = search(resolveHousehold(withBudget(input, PLAN_LIMITS.budget.min)));
  return 'solution' in bent ? bent.solution.costCents : undefined;
}

function planHousehold(seed: number): Outcome {
  const household = randomHousehold(seed);
  const budgetRatio = 1 + new Random(~seed).next();
  const budget = Math.ceil(((cheapestCents(household) ?? 0) * budgetRatio) / 100);
  const { min, max } = PLAN_LIMITS.budget;
  const input = withBudget(household, Math.min(max, Math.max(min, budget)));
  const result = generatePlan(input);
  if (!result.ok) return { input, budgetRatio, plan: undefined, brokenRules: 0 };
  const broken = checkPlan(result.content, result.basis).filter(
    ({ severity }) => severity !== 'bent' && severity !== 'budget',
  );
  return { input, budgetRatio, plan: result.content, brokenRules: broken.length };
}

function calorieErrors({ input: { request }, plan }: Outcome): number[] {
  const { enabled, targetCalories } = request.caloriePreference;
  if (!enabled || !plan) return [];
  return plan.days.map(({ totals }) => Math.abs(totals.calories / targetCalories - 1));
}

function preferredShare({ input: { request }, plan, budgetRatio }: Outcome): number[] {
  const [cuisine] = request.preferredCuisines;
  if (!cuisine || !plan || budgetRatio < ROOMY_BUDGET) return [];
  return [mean(plan.days.map(({ dinner }) => Number(dinner?.cuisine === cuisine)))];
}

function summarise(outcomes: readonly Outcome[]): Figure[] {
  const shareFigure = (
    name: string,
    target: number,
    holds: (plan: PlanContent) => boolean,
  ): Figure => {
    const count = outcomes.filter(({ plan }) => plan && holds(plan)).length;
    const share = count / outcomes.length;
    const measured = `${percent(share)} (${count} of ${outcomes.length})`;
    return { name, measured, target: `at least ${percent(target, 0)}`, met: share >= target };
  };
  const broken = outcomes.reduce((sum, { brokenRules }) => sum + brokenRules, 0);
  const calorieError = mean(outcomes.flatMap(calorieErrors));
  const preferred = outcomes.flatMap(preferredShare);
  return [
    {
      name: 'Broken allergy, diet, sodium or calorie rules',
      measured: `${broken} over ${outcomes.length} households`,
      target: '0',
      met: broken === 0,
    },
    shareFigure('Households that get a plan', 0.99, () => true),
    shareFigure(
      'Households with no bent rule',
      0.95,
      ({ metadata }) => metadata.notes.length === 0,
    ),
    shareFigure('Households within budget', 0.95, ({ metadata }) => metadata.overBudgetBy === 0),
    {
      name: 'Mean daily calorie error, full days with a goal',
      measured: percent(calorieError, 2),
      baseline: '1.55%, as published for the best model planner',
      target: 'at most 0.75%',
      met: calorieError <= 0.0075,
    },
    {
      name: `Dinners in the preferred cuisine, with ${ROOMY_BUDGET} times the cheapest plan's cost or more`,
      measured: `${(mean(preferred) * 7).toFixed(1)} of 7, over ${preferred.length} households`,
      target: 'at least 5 of 7',
      met: mean(preferred) * 7 >= 5,
    },
  ];
}

export function populationFigures(): Figure[] {
  return summarise(
    Array.from({ length: HOUSEHOLDS }, (_, nth) => planHousehold(FIRST_REPORT_SEED + nth)),
  );
}
