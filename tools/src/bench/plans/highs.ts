import { createRequire } from 'node:module';
import type { Dish, Problem } from '@larder/solver';
import type { Highs } from 'highs';
import { priceCents } from './cheapest.ts';
import { toIntegerProgram } from './integer-program.ts';
import { cpuTimed } from './measure.ts';

// The package's types describe its CommonJS build only.
const loadHighs = createRequire(import.meta.url)('highs') as () => Promise<Highs>;

const CHEAPEST_DISHES = 8;

function centsPerCalorie({ foods }: Problem, dish: Dish): number {
  const [portion] = dish.portions;
  if (!portion) return Infinity;
  const packagedCents = dish.foods.reduce((sum, food, line) => {
    const prices = foods[food]?.packages.map(({ cents, grams }) => cents / grams) ?? [];
    return sum + Math.min(...prices) * (portion.grams[line] ?? 0);
  }, 0);
  return (packagedCents + portion.looseCents) / portion.calories;
}

/**
 * What HiGHS's best plan costs, or nothing when it finds none. Over whole menus it seldom gets
 * past its first relaxation, so it is given each menu's cheapest dishes and the `promising` ones.
 */
export async function solveWithHighs(
  problem: Problem,
  seconds: number,
  promising: ReadonlySet<Dish>,
) {
  const menus = problem.menus.map((menu) =>
    menu
      .toSorted((a, b) => centsPerCalorie(problem, a) - centsPerCalorie(problem, b))
      .filter((dish, place) => place < CHEAPEST_DISHES || promising.has(dish)),
  );
  const { text, picks } = toIntegerProgram(problem, menus);
  const highs = await loadHighs();
  const { result, ms } = cpuTimed(() =>
    highs.solve(text, { output_flag: false, time_limit: seconds }),
  );
  const isChosen = (name: string) => {
    const column = result.Columns[name];
    return column && 'Primal' in column && column.Primal > 0.5;
  };
  const choices = picks.filter(({ name }) => isChosen(name));
  if (!Number.isFinite(result.ObjectiveValue) || choices.length !== problem.slots.length)
    return undefined;
  return { costCents: priceCents(problem, choices), proven: result.Status === 'Optimal', ms };
}
