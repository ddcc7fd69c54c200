import type { Ingredient } from '../catalogue/catalogue.ts';
import type { Unit } from '../recipes/recipe-schema.ts';
import { OUNCES, TEASPOONS, type Measure } from './units.ts';

export const PINCH_TSP = 1 / 16;

const measures = (unit: keyof typeof TEASPOONS, amounts: number[]) =>
  amounts.map((amount) => ({
    measure: { amount, unit },
    teaspoons: amount * TEASPOONS[unit],
  }));

const CUPS = measures(
  'cup',
  [0, 1, 2].flatMap((cups) => [1 / 4, 1 / 3, 1 / 2, 2 / 3, 3 / 4, 1].map((part) => cups + part)),
);

/** What a set of measuring spoons and cups can hold, up to three cups. */
const SMALL_VOLUMES = [
  ...measures('tsp', [PINCH_TSP, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1, 1.25, 1.5, 1.75, 2, 2.5, 4, 5]),
  ...measures('tbsp', [1, 1.5, 2, 2.5, 3, 3.5, 5, 6, 7]),
  ...CUPS,
].sort((a, b) => a.teaspoons - b.teaspoons);

/** Nobody counts out 5 tsp of rice or 7 tbsp of strawberries. */
const SCOOPS = [...measures('tbsp', [1, 2, 3]), ...CUPS];
const SCOOPED_SECTIONS: readonly Ingredient['section'][] = ['Grains & Pasta', 'Produce', 'Frozen'];

/** The small addition keeps an exact half from falling either way with floating-point noise. */
function toStep(amount: number, step: number): number {
  return Math.max(1, Math.round(amount / step + 1e-9)) * step;
}

function roundVolume(teaspoons: number, volumes: typeof CUPS): Measure {
  let below: (typeof CUPS)[number] | undefined;
  for (const above of volumes) {
    if (above.teaspoons >= teaspoons) {
      return below && teaspoons + 1e-9 < (below.teaspoons + above.teaspoons) / 2
        ? below.measure
        : above.measure;
    }
    below = above;
  }
  const cups = teaspoons / TEASPOONS.cup;
  return { amount: toStep(cups, cups < 6 ? 0.25 : cups < 16 ? 0.5 : 1), unit: 'cup' };
}

function roundOunces(ounces: number): Measure {
  const step = ounces < 1 ? 0.25 : ounces < 4 ? 0.5 : ounces < 16 ? 1 : ounces < 32 ? 2 : 4;
  const rounded = toStep(ounces, step);
  return rounded >= OUNCES.lb && rounded % 4 === 0
    ? { amount: rounded / OUNCES.lb, unit: 'lb' }
    : { amount: rounded, unit: 'oz' };
}

/** The nearest amount above zero that a cook can measure, in the handiest unit of its kind. */
export function toKitchenMeasure(ingredient: Ingredient, amount: number, unit: Unit): Measure {
  switch (unit) {
    case 'piece': {
      const smallest = amount < 2 ? 0.25 : amount < 6 ? 0.5 : 1;
      return { amount: toStep(amount, Math.max(smallest, ingredient.piece?.step ?? 1)), unit };
    }
    case 'g':
      return { amount: toStep(amount, amount < 30 ? 1 : amount < 500 ? 5 : 10), unit };
    case 'oz':
    case 'lb':
      return roundOunces(amount * OUNCES[unit]);
    default: {
      const isScooped = unit === 'cup' && SCOOPED_SECTIONS.includes(ingredient.section);
      return roundVolume(amount * TEASPOONS[unit], isScooped ? SCOOPS : SMALL_VOLUMES);
    }
  }
}
