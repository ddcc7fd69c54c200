import type { PlanRequestInput } from '@larder/contracts';
import { loadLibrary, type Recipe } from '@larder/food';
import { generatePlan } from '@larder/planning';
import { Random } from '@larder/solver';
import type { Figure } from '../figure.ts';
import { formatMs, median } from '../timing.ts';
import { DEFAULT_REQUEST, FIRST_REPORT_SEED, inputFor } from './households.ts';
import { cpuTimed } from './measure.ts';

const WARM_UPS = 2;
const ROUNDS = 11;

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

export function scalingFigures(): Figure[] {
  const tenfold = tenfoldLibrary();
  const monthly = { ...DEFAULT_REQUEST, timeframe: 'monthly', budget: Math.round((150 * 30) / 7) };
  const rounds = Array.from({ length: WARM_UPS + ROUNDS }, (_, round) => {
    const msOf = (request: PlanRequestInput, library = loadLibrary()) =>
      cpuTimed(() => generatePlan(inputFor(request, FIRST_REPORT_SEED + round), undefined, library))
        .ms;
    return {
      week: msOf(DEFAULT_REQUEST),
      month: msOf(monthly),
      wide: msOf(DEFAULT_REQUEST, tenfold),
    };
  }).slice(WARM_UPS);
  const medianOf = (job: keyof (typeof rounds)[number]) => median(rounds.map((ms) => ms[job]));
  return [
    ratioFigure('30 days against 7', medianOf('month'), medianOf('week'), 5),
    ratioFigure(`Ten times the recipes (${tenfold.length})`, medianOf('wide'), medianOf('week'), 3),
  ];
}
