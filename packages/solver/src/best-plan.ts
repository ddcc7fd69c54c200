import type { Draft } from './draft.ts';
import { MIN_THRIFT, setThrift, TOLERANCE } from './pressure.ts';
import type { Problem, Solution } from './problem.ts';
import { BENDABLE, LIMITS, Weights } from './weights.ts';

const LIMIT_WEIGHTS = Weights.of(LIMITS, 1);
const BEND_WEIGHTS = Weights.of(BENDABLE, 1);

// Each tier outranks everything below it.
const BROKEN_LIMIT = 1e10;
const BENT_RULE = 1e7;
const OVER_BUDGET = 1e4;
/** Among plans that bend rules, the points that one unit of bending is worth. */
const PER_BEND = 2 * OVER_BUDGET;

/** The best plan seen: by limits, then bendable rules, then the budget, then appeal. */
export class BestPlan {
  solution: Solution;
  private readonly problem: Problem;
  private readonly withinBudget = new Weights();
  private readonly overBudget = new Weights();

  constructor(problem: Problem, draft: Draft) {
    this.problem = problem;
    setThrift(this.withinBudget, MIN_THRIFT, problem);
    setThrift(this.overBudget, 1, problem);
    this.solution = {
      choices: [],
      costCents: 0,
      keepsLimits: false,
      keepsAllRules: false,
      rank: Infinity,
    };
    this.offer(draft);
  }

  offer(draft: Draft): void {
    const costCents = draft.checkout.cents;
    const fits = costCents <= this.problem.budgetCents;
    const weights = fits ? this.withinBudget : this.overBudget;
    let rank = (fits ? 0 : OVER_BUDGET) + draft.penalty(weights) + weights.cents * costCents;
    if (rank >= this.solution.rank) return;

    const broken = draft.penalty(LIMIT_WEIGHTS);
    const bent = draft.penalty(BEND_WEIGHTS);
    if (broken > TOLERANCE) rank += BROKEN_LIMIT * (1 + broken);
    if (bent > TOLERANCE) rank += BENT_RULE + PER_BEND * Math.ceil(bent);
    if (rank >= this.solution.rank) return;

    const keepsLimits = broken <= TOLERANCE;
    const keepsAllRules = keepsLimits && bent <= TOLERANCE;
    this.solution = { choices: draft.snapshot(), costCents, keepsLimits, keepsAllRules, rank };
  }
}
