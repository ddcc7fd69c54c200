import { loadLibrary, type Recipe } from '@larder/food';
import { generatePlan } from '@larder/planning';
import { Random } from '@larder/solver';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';
import { DEFAULT_REQUEST, FIRST_REPORT_SEED, inputFor } from './households.ts';

/** The library and nine copies of it, each with its amounts moved by up to a fifth. */
function tenfoldLibrary(): Recipe[] {
  const random = new Random(FIRST_REPORT_SEED);
  const copyOf = (recipe: Recipe, copy: number): Recipe => ({
    ...recipe,
    id: `${recipe.id}-${copy}`,
    lines: recipe.lines.map((line) => ({
      ...line,
      amount: line.amount * (0.8 + 0.4 * random.next()),
    })),
  });
  return loadLibrary().flatMap((recipe) => [
    recipe,
    ...Array.from({ length: 9 }, (_, copy) => copyOf(recipe, copy)),
  ]);
}

function ratioFigure(name: string, ms: number, weekMs: number, most: number): Figure {
  return {
    name,
    measured: `${formatMs(ms)}, ${(ms / weekMs).toFixed(1)} times the baseline`,
    baseline: `${formatMs(weekMs)} for the default week, from the request to the checked plan`,
    target: `at most ${most} times`,
    met: ms <= most * weekMs,
  };
}

export async function scalingFigures(): Promise<Figure[]> {
  const tenfold = tenfoldLibrary();
  const monthly = { ...DEFAULT_REQUEST, timeframe: 'monthly', budget: Math.round((150 * 30) / 7) };
  const times = await medianTimesMs(
    {
      week: (round) => generatePlan(inputFor(DEFAULT_REQUEST, FIRST_REPORT_SEED + round)),
      month: (round) => generatePlan(inputFor(monthly, FIRST_REPORT_SEED + round)),
      tenfold: (round) =>
        generatePlan(inputFor(DEFAULT_REQUEST, FIRST_REPORT_SEED + round), undefined, tenfold),
    },
    { rounds: 11, warmUps: 2 },
  );
  return [
    ratioFigure('30 days against 7', times.month, times.week, 5),
    ratioFigure(`Ten times the recipes (${tenfold.length})`, times.tenfold, times.week, 3),
  ];
}
