import type { Draft } from './draft.ts';
import type { Problem } from './problem.ts';
import { BENDABLE, LIMITS, Weights, type Rule } from './weights.ts';

/** What a round does to the weight of a rule that is broken, or kept. */
const PRESS = { up: 1.25, down: 0.93, floor: 0.1 };

/** Sums of nutrients drift by far less than this. */
export const TOLERANCE = 1e-7;
/** Even an ample budget is not spent on food that goes to waste. */
export const MIN_THRIFT = 0.2;
const EXACT_CALORIE_MISS = 0.6;
const LOOSE_CALORIE_MISS = 0.12;

const probeOf = (rule: Rule, ceiling: number) => ({ rule, ceiling, probe: Weights.of([rule], 1) });
const PROBES = [
  ...LIMITS.map((rule) => probeOf(rule, 2000)),
  ...BENDABLE.map((rule) => probeOf(rule, 30)),
];

/** Shares the weight between cost and appeal: thrift 1 is the cheapest plan. */
export function setThrift(weights: Weights, thrift: number, problem: Problem): void {
  weights.cents = thrift / problem.centsPerPoint;
  weights.appeal = 1 - thrift;
  weights.calorieMiss = problem.exactCalories
    ? EXACT_CALORIE_MISS
    : LOOSE_CALORIE_MISS * (1 - thrift);
}

/**
 * Keeps the search near the edge of what is allowed, where the best plans are: a rule weighs more
 * while it is broken and less while it holds, and the budget trades appeal for cost the same way.
 */
export class Pressure {
  readonly weights = Weights.of([...LIMITS, ...BENDABLE], 2);
  private readonly problem: Problem;
  private thrift: number;

  constructor(problem: Problem) {
    this.problem = problem;
    this.thrift = problem.budgetCents > 0 ? 0.6 : 1;
    setThrift(this.weights, this.thrift, problem);
  }

  /** While `closing`, nothing is eased, so that the search ends inside the rules. */
  adjust(draft: Draft, closing: boolean): void {
    const { weights, problem } = this;
    for (const { rule, ceiling, probe } of PROBES) {
      if (draft.penalty(probe) > TOLERANCE) {
        weights[rule] = Math.min(ceiling, weights[rule] * (closing ? 2 : PRESS.up));
      } else if (!closing) {
        weights[rule] = Math.max(PRESS.floor, weights[rule] * PRESS.down);
      }
    }
    const over = draft.checkout.cents / Math.max(1, problem.budgetCents) - 1;
    const step = Math.min(0.05, 0.01 + 0.3 * Math.abs(over));
    if (over > 0) this.thrift = Math.min(1, this.thrift + step);
    else if (!closing) this.thrift = Math.max(MIN_THRIFT, this.thrift - step);
    setThrift(weights, this.thrift, problem);
  }
}
