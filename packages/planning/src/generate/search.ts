import { MEAL_TYPES, type MealType } from '@larder/food';
import { solve, type Problem, type Solution, type SolveOptions } from '@larder/solver';
import { withMeals, type CookedMeal, type PlanBasis } from '../basis.ts';
import type { SourcedPortion } from './dishes.ts';
import type { Household } from './household.ts';
import { buildProblem, findEmptySlot, type Latitude } from './problem.ts';
import { season } from './seasoning.ts';

/** An overage this small may be the search's own miss, so it gets a last look. */
const NEAR_MISS = 1.1;
export const THOROUGH_EFFORT = 6;

export interface Found {
  problem: Problem;
  solution: Solution;
}

type SearchResult = Found | { emptyMeal: MealType };
type SearchOptions = Omit<SolveOptions, 'seed'>;

/** The same rules with cost as the only aim. Days may use the tolerance of their calorie goal. */
export const withCostAlone = (problem: Problem): Problem => ({
  ...problem,
  budgetCents: 0,
  exactCalories: false,
});

function latitudesOf({ request: { leftovers } }: Household): Latitude[] {
  return [
    { stretched: false, leftovers },
    { stretched: true, leftovers },
    ...(leftovers ? [{ stretched: true, leftovers: false }] : []),
  ];
}

/** Solves over the usual menus, and over wider ones only while a rule is still broken. */
export function search(household: Household, options: SearchOptions = {}): SearchResult {
  let best: Found | undefined;
  let emptyMeal: MealType = 'dinner';
  for (const latitude of latitudesOf(household)) {
    // Leftovers were asked for, so they give way to the limits but not to variety.
    if (best?.solution.keepsLimits && latitude.leftovers !== household.request.leftovers) break;
    const problem = buildProblem(household, latitude);
    const emptySlot = findEmptySlot(problem);
    if (emptySlot) {
      emptyMeal = MEAL_TYPES[emptySlot.course] ?? emptyMeal;
      continue;
    }
    const solution = solve(problem, { ...options, seed: household.input.seed });
    if (!best || solution.rank < best.solution.rank) best = { problem, solution };
    if (solution.keepsAllRules || options.until?.(solution)) break;
  }
  return best ?? { emptyMeal };
}

/** Before an overage, a bent rule or a refusal is reported, searches for longer. */
export function lookAgain(first: Found, seed: number): Found {
  const { problem } = first;
  const isGood = ({ keepsAllRules, costCents }: Solution) =>
    keepsAllRules && costCents <= problem.budgetCents;
  if (isGood(first.solution)) return first;

  const second = solve(problem, { seed: seed + 1, effort: THOROUGH_EFFORT });
  const best = second.rank < first.solution.rank ? second : first.solution;
  if (isGood(best) || !best.keepsAllRules || best.costCents > problem.budgetCents * NEAR_MISS) {
    return { problem, solution: best };
  }
  const last = solve(withCostAlone(problem), {
    seed: seed + 2,
    effort: 2 * THOROUGH_EFFORT,
    until: isGood,
  });
  return { problem, solution: last.keepsAllRules && last.costCents < best.costCents ? last : best };
}

export function toBasis(household: Household, { problem, solution }: Found): PlanBasis {
  const { input, request, locked } = household;
  const chosen = problem.slots
    .slice(0, problem.slots.length - locked.length)
    .map(({ day, course }, slot): CookedMeal => {
      const { recipe, batch, leftoverShare } = solution.choices[slot]?.portion as SourcedPortion;
      return {
        day,
        meal: MEAL_TYPES[course] ?? 'dinner',
        recipe,
        batch,
        salt: 1,
        leftoverShare,
        locked: false,
      };
    });
  const basis: PlanBasis = {
    version: 1,
    request,
    startDate: input.startDate,
    seed: input.seed,
    meals: [],
    skipped: input.skipped ?? [],
    pantryGrams: input.pantryGrams ?? {},
    prices: input.prices ?? [],
    ingredients: [],
    authorship: {
      model: input.model ?? null,
      reason: input.reason === undefined ? 'missing_api_key' : input.reason,
      writtenIds: input.writtenRecipes?.map(({ id }) => id) ?? [],
    },
  };
  return withMeals(basis, season([...chosen, ...locked], household));
}
