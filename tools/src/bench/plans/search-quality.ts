import { THOROUGH_EFFORT } from '@larder/planning';
import { solve, type Dish, type Problem } from '@larder/solver';
import type { Figure } from '../figure.ts';
import { cheapestProblem } from './cheapest.ts';
import { solveWithHighs } from './highs.ts';
import { FIRST_REPORT_SEED, randomHousehold } from './households.ts';
import { cpuTimed, mean, percent } from './measure.ts';

const LONGER = 100;
const MAX_GAP = 0.03;
/** The length of each compared household's plan. */
const DAY_COUNTS = process.env.VERIFY === '1' ? [1, 2, 3, 5, 7, 7, 7, 7, 7, 7] : [3, 7, 7];
const RUNS_PER_HOUSEHOLD = 5;

interface Trial {
  problem: Problem;
  meanCents: number;
  meanMs: number;
  /** HiGHS is stopped by the clock, so its allowance comes from the clock too. */
  meanClockMs: number;
  /** Every dish of every run, so that HiGHS has all that our plans are made of. */
  dishes: Set<Dish>;
}

/**
 * The first households whose rules can all be kept, each with the mean result of the search that
 * stands behind a reported overage.
 */
function runTrials(): Trial[] {
  const trials: Trial[] = [];
  for (let seed = FIRST_REPORT_SEED; trials.length < DAY_COUNTS.length; seed++) {
    const problem = cheapestProblem(randomHousehold(seed, DAY_COUNTS[trials.length]));
    if (!problem || !solve(problem, { seed }).keepsAllRules) continue;
    const runs = Array.from({ length: RUNS_PER_HOUSEHOLD }, (_, run) =>
      cpuTimed(() => solve(problem, { seed: run, effort: THOROUGH_EFFORT })),
    );
    const valid = runs.filter(({ result }) => result.keepsAllRules);
    trials.push({
      problem,
      meanCents: mean(valid.map(({ result }) => result.costCents)),
      meanMs: mean(runs.map(({ ms }) => ms)),
      meanClockMs: mean(runs.map(({ clockMs }) => clockMs)),
      dishes: new Set(valid.flatMap(({ result }) => result.choices.map(({ dish }) => dish))),
    });
  }
  return trials;
}

const describeGaps = (gaps: readonly number[]) =>
  `${percent(mean(gaps))} on average (${gaps.map((gap) => percent(gap)).join(', ')})`;

function againstLongerSearch(trials: readonly Trial[]): Figure {
  const gaps = trials.map(
    ({ problem, meanCents }) =>
      meanCents /
        solve(problem, { seed: FIRST_REPORT_SEED, effort: THOROUGH_EFFORT * LONGER }).costCents -
      1,
  );
  return {
    name: `Our cheapest plan costs more than our own search run ${LONGER} times longer by`,
    measured: describeGaps(gaps),
    target: `at most ${percent(MAX_GAP, 0)}`,
    met: mean(gaps) <= MAX_GAP,
  };
}

async function againstHighs(trials: readonly Trial[]): Promise<Figure[]> {
  const savings: number[] = [];
  const efforts: string[] = [];
  for (const { problem, meanCents, meanMs, meanClockMs, dishes } of trials) {
    const theirs = await solveWithHighs(problem, (meanClockMs * LONGER) / 1000, dishes);
    if (!theirs) continue;
    savings.push(1 - theirs.costCents / meanCents);
    efforts.push(`${(theirs.ms / meanMs).toFixed(0)}×${theirs.proven ? ' (proved optimal)' : ''}`);
  }
  return [
    {
      name: `HiGHS, given ${LONGER} times our time, is cheaper by (negative: dearer)`,
      measured: savings.length > 0 ? describeGaps(savings) : 'it found no plan',
      baseline: `its processor time against ours: ${efforts.join(', ')}`,
      target: `at most ${percent(MAX_GAP, 0)}`,
      met: savings.every((saving) => saving <= MAX_GAP),
    },
    {
      name: 'Households for which HiGHS found no plan in that time',
      measured: `${trials.length - savings.length} of ${trials.length}`,
    },
  ];
}

export async function searchQualityFigures(): Promise<Figure[]> {
  const trials = runTrials();
  return [...(await againstHighs(trials)), againstLongerSearch(trials)];
}
