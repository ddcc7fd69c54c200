import type { MealType } from '@larder/food';

const MAINS = [
  'a fast, hot skillet',
  'a thick soup with a topping',
  'roasted on one pan',
  'a warm salad with a sharp dressing',
  'a saucy braise',
  'stuffed, rolled or folded',
  'crisp fritters or cakes with a side',
  'baked until bubbling',
  'street food',
  'one pot, with a crisp finish',
  'charred, with a quick pickle or slaw',
  'a sticky glaze',
  "a grandmother's Sunday dish, made simpler",
];

/** Calls cannot see each other's replies, so each gets other ideas to keep the dishes apart. */
const IDEAS: Record<MealType, string[]> = {
  breakfast: [
    'from the griddle',
    'warm and spoonable',
    'eaten from the hand',
    'savory, in one skillet',
    'gently spiced',
    'crisp at the edges',
    'a diner or café classic',
    'ready in ten minutes',
    'a weekend treat',
  ],
  lunch: MAINS,
  dinner: MAINS,
  snack: ['crunchy', 'a dip', 'no cooking', 'toasted and spiced', 'small bites', 'cool', 'warm'],
};

export function ideasFor(meal: MealType, turn: number): string {
  const ideas = IDEAS[meal];
  return [2 * turn, 2 * turn + 1].map((index) => ideas[index % ideas.length]).join('; or ');
}
