import { BestPlan } from './best-plan.ts';
import { Draft } from './draft.ts';
import { Moves } from './moves.ts';
import { Pressure } from './pressure.ts';
import type { Problem, Solution } from './problem.ts';
import { Random } from './random.ts';

const TEMPERATURE = { start: 0.55, end: 0.06 };
const WEEK = { slots: 21, moves: 5250 };
/** The weights are adjusted after each round. */
const ROUNDS = 220;
/** From here on the search only cools and tightens. */
const CLOSING = 0.93;

/** A longer plan needs fewer moves a slot, since its weeks make up for each other's misses. */
const movesFor = (slots: number) => WEEK.moves * (Math.max(8, slots) / WEEK.slots) ** 0.88;

export interface SolveOptions {
  seed: number;
  /** Multiplies the number of moves, and so the time. */
  effort?: number;
  /** Ends the search as soon as a solution is good enough. */
  until?: (solution: Solution) => boolean;
}

function anneal(problem: Problem, random: Random, effort: number, until: SolveOptions['until']) {
  const draft = new Draft(problem);
  const pressure = new Pressure(problem);
  const { weights } = pressure;
  const moves = new Moves(draft, weights, random);
  moves.fillAll();
  draft.quoteCents();
  draft.accept();
  const best = new BestPlan(problem, draft);
  if (moves.seats.length === 0) return best.solution;

  /** Returns the penalty of the draft that stands afterwards. */
  function step(penalty: number, temperature: number): number {
    const estimatedCents = draft.basket.cents;
    const trueCents = draft.checkout.cents;
    moves.tryOne();
    if (!draft.hasChanged()) {
      draft.undo();
      return penalty;
    }
    const newPenalty = draft.penalty(weights);
    const allowance = penalty - newPenalty - temperature * Math.log(1 - random.next());
    // Most moves fail on the estimate, and never pay for the true cost.
    if (weights.cents * (draft.basket.cents - estimatedCents) > allowance) {
      draft.undo();
      return penalty;
    }
    if (weights.cents * (draft.quoteCents() - trueCents) > allowance) {
      draft.withdraw();
      return penalty;
    }
    draft.accept();
    best.offer(draft);
    return newPenalty;
  }

  const rounds = Math.ceil(ROUNDS * Math.sqrt(effort));
  const movesPerRound = Math.ceil((effort * movesFor(moves.seats.length)) / rounds);
  for (let round = 0; round < rounds && !until?.(best.solution); round++) {
    const progress = round / rounds;
    const closing = progress >= CLOSING;
    const { start, end } = TEMPERATURE;
    const temperature = start * (end / start) ** progress * (closing ? 0.3 : 1);
    let penalty = draft.penalty(weights);
    for (let move = 0; move < movesPerRound; move++) penalty = step(penalty, temperature);
    pressure.adjust(draft, closing);
  }
  return best.solution;
}

/**
 * Simulated annealing. A run settles early on which packages to buy, so more effort goes partly
 * into fresh starts. The same problem and options always give the same solution.
 */
export function solve(problem: Problem, { seed, effort = 1, until }: SolveOptions): Solution {
  const random = new Random(seed);
  const starts = Math.ceil(Math.sqrt(effort));
  let best = anneal(problem, random, effort / starts, until);
  for (let start = 1; start < starts && !until?.(best); start++) {
    const next = anneal(problem, random, effort / starts, until);
    if (next.rank < best.rank) best = next;
  }
  return best;
}
