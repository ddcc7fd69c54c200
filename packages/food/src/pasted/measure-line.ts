import type { Ingredient } from '../catalogue/catalogue.ts';
import { toKitchenMeasure } from '../measures/kitchen-measure.ts';
import { gramsPerUnit, TEASPOONS, type Measure } from '../measures/units.ts';
import { toWords } from '../vocabulary/words.ts';
import { CONTAINERS, type ParsedLine } from './parse-line.ts';

export interface LineMeasure {
  measure: Measure;
  /** What was assumed or converted, for the user to read. */
  note?: string;
  isGuess?: boolean;
}

/** Typical figures: grains and pasta take up water, and meat loses it. */
const COOKING = {
  porridge: { cookedGramsPerCup: 234, rawShare: 0.17 },
  pasta: { cookedGramsPerCup: 140, rawShare: 0.42 },
  grain: { cookedGramsPerCup: 170, rawShare: 0.33 },
  legume: { cookedGramsPerCup: 180, rawShare: 0.37 },
  meat: { cookedGramsPerCup: 140, rawShare: 1.35 },
} as const;
const DRY_CALORIES_PER_100G = 300;
const STICK_OF_BUTTER_CUPS = 0.5;
const ANY_PIECE = ['piece', 'fillet', 'link', 'strip', 'rib', 'stalk'];

function cookingOf({ id, section, families, per100g, shelfLife, name }: Ingredient) {
  if (section === 'Meat & Seafood') {
    return shelfLife.unopenedDays <= 3 && !name.includes('cooked') ? COOKING.meat : undefined;
  }
  if (section !== 'Grains & Pasta' || per100g.calories < DRY_CALORIES_PER_100G) return undefined;
  if (families.includes('legume')) return COOKING.legume;
  if (/oat|grits|farina|cornmeal/.test(id)) return COOKING.porridge;
  return /noodle|pasta|spaghetti|macaroni|penne|rotini|rigatoni|linguine|fettuccine|orzo/.test(id)
    ? COOKING.pasta
    : COOKING.grain;
}

function fromGrams(ingredient: Ingredient, grams: number, preferCups: boolean): Measure {
  const unit = preferCups && ingredient.gramsPerCup ? 'cup' : 'oz';
  return toKitchenMeasure(ingredient, grams / (gramsPerUnit(ingredient, unit) ?? 1), unit);
}

/** The catalogue weighs food raw or dry, so "2 cups cooked rice" is converted. */
function measureCooked(ingredient: Ingredient, { amount, unit }: Measure, description: string) {
  const cooking = cookingOf(ingredient);
  const isCooked = /(?<![a-z-])(cooked|leftover|steamed)\b(?! (according|per|as|al|and|until|in))/i;
  if (!cooking || unit === 'piece' || !isCooked.test(description)) return undefined;
  const isVolume = unit === 'cup' || unit === 'tbsp' || unit === 'tsp';
  // After the name, "cooked" is what to do with an amount that was weighed raw.
  const followsName = !isCooked.test(description.split(',')[0] ?? '');
  if (followsName && !isVolume) return undefined;
  const cookedGrams = isVolume
    ? (amount * TEASPOONS[unit] * cooking.cookedGramsPerCup) / TEASPOONS.cup
    : amount * (gramsPerUnit({ ...ingredient, edibleShare: 1 }, unit) ?? 1);
  return {
    measure: fromGrams(ingredient, cookedGrams * cooking.rawShare, cooking !== COOKING.meat),
    note: 'Read as a cooked amount, and converted to the amount before cooking.',
    isGuess: followsName && cooking !== COOKING.meat,
  };
}

function measureCount(
  ingredient: Ingredient,
  quantity: number,
  counter: string | undefined,
): LineMeasure | undefined {
  const { piece, packages, id } = ingredient;
  const pieceWords = toWords(piece?.one ?? '');
  const isPiece =
    counter && !ANY_PIECE.includes(counter)
      ? pieceWords.includes(counter === 'tin' ? 'can' : counter)
      : !pieceWords.some((word) => CONTAINERS.includes(word));
  if (piece && isPiece) return { measure: { amount: quantity, unit: 'piece' } };
  if (counter === 'stick' && /^(vegan-)?butter(-unsalted)?$/.test(id)) {
    return { measure: { amount: quantity * STICK_OF_BUTTER_CUPS, unit: 'cup' } };
  }
  if (!counter) return undefined;
  const named = packages.find(({ label }) => toWords(label).includes(counter));
  const size = named ?? (CONTAINERS.includes(counter) ? packages[0] : undefined);
  if (!size || size.label === 'each') return undefined;
  return {
    measure: fromGrams(ingredient, quantity * size.edibleGrams, false),
    note: `Taken as the usual size: ${size.label}.`,
    isGuess: CONTAINERS.includes(counter),
  };
}

/** The line's amount in a unit that this food has a weight for, or nothing. */
export function measureLine(line: ParsedLine, ingredient: Ingredient): LineMeasure | undefined {
  const { quantity, unit, counter, statedWeight, description } = line;
  if (quantity === null) return undefined;
  const given = unit && { amount: quantity * unit.amount, unit: unit.unit };
  const amount = given ?? statedWeight;
  const cooked = amount && measureCooked(ingredient, amount, description);
  if (cooked) return cooked;
  if (given && gramsPerUnit(ingredient, given.unit)) return { measure: given };
  if (statedWeight) return { measure: statedWeight };
  return given ? undefined : measureCount(ingredient, quantity, counter);
}
