import {
  buildProblem,
  findEmptySlot,
  resolveHousehold,
  withCostAlone,
  type PlanInput,
} from '@larder/planning';
import type { Choice, Problem } from '@larder/solver';

/** The household's rules with cost as the only aim, or nothing when a meal has no recipe. */
export function cheapestProblem(input: PlanInput): Problem | undefined {
  const { leftovers } = input.request;
  const problem = buildProblem(resolveHousehold(input), { stretched: false, leftovers });
  return findEmptySlot(problem) ? undefined : withCostAlone(problem);
}

/** What the checkout charges for one choice in each slot. */
export function priceCents(problem: Problem, choices: readonly Choice[]): number {
  const gramsByFood = new Map<number, Float64Array>();
  choices.forEach(({ dish, portion }, slot) => {
    const day = problem.slots[slot]?.day ?? 0;
    dish.foods.forEach((food, line) => {
      const grams = gramsByFood.get(food) ?? new Float64Array(problem.days.length);
      grams[day] = (grams[day] ?? 0) + (portion.grams[line] ?? 0);
      gramsByFood.set(food, grams);
    });
  });
  const looseCents = choices.reduce((sum, { portion }) => sum + portion.looseCents, 0);
  return [...gramsByFood].reduce(
    (sum, [food, grams]) => sum + problem.checkoutCents(food, grams),
    looseCents,
  );
}
