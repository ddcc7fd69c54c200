import type { Ingredient } from '../catalogue/catalogue.ts';
import { toKitchenMeasure } from '../measures/kitchen-measure.ts';
import { gramsPerUnit, TEASPOONS, type Measure } from '../measures/units.ts';
import { toWords } from '../vocabulary/words.ts';
import type { FoodPhrase } from './food-phrase.ts';
import { CONTAINERS, type ParsedLine } from './parse-line.ts';

interface LineMeasure {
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
const ANY_PIECE = ['piece', 'fillet', 'link', 'strip', 'rasher', 'rib', 'stalk', 'stick'];
const ANY_PACKAGE = ['package', 'pkg', 'pack', 'bag', 'box', 'container'];
/** Brands' cans differ by this much, and each still counts as one can. */
const CAN_TOLERANCE = 0.08;

/** Counts that cooks use for foods which the catalogue measures otherwise. */
const CUSTOMARY: { food: RegExp; counter: RegExp; each: Measure }[] = [
  {
    food: /^((vegan-)?butter|margarine)(-unsalted)?$/,
    counter: /^stick$/,
    each: { amount: 0.5, unit: 'cup' },
  },
  { food: /^yeast$/, counter: /^(packet|envelope|package)$/, each: { amount: 7, unit: 'g' } },
  { food: /^egg-whites$/, counter: /^$/, each: { amount: 2, unit: 'tbsp' } },
  {
    food: /^(fresh-(thyme|rosemary)|parsley|cilantro|mint|dill|basil)$/,
    counter: /^sprig$/,
    each: { amount: 1, unit: 'tsp' },
  },
];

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
function measureCooked(ingredient: Ingredient, { amount, unit }: Measure, food: FoodPhrase) {
  const cooking = cookingOf(ingredient);
  const isCooked =
    /(?<![a-z-])(cooked|leftover|steamed|rotisserie)\b(?! (according|per|as|al|and|until|in))/i;
  const said = [food.name, ...food.clauses, ...food.asides.filter((aside) => !/\d/.test(aside))];
  if (!cooking || unit === 'piece' || !said.some((part) => isCooked.test(part))) return undefined;
  const isVolume = unit === 'cup' || unit === 'tbsp' || unit === 'tsp';
  // After the name, "cooked" is what to do with an amount that was weighed raw.
  const followsName = !isCooked.test(food.name);
  if ((followsName && !isVolume) || /\b(uncooked|dry|raw)\b/i.test(food.name)) return undefined;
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
  const each = CUSTOMARY.find((use) => use.food.test(id) && use.counter.test(counter ?? ''))?.each;
  if (each) return { measure: toKitchenMeasure(ingredient, quantity * each.amount, each.unit) };
  if (!counter) return undefined;
  const named = packages.find(({ label }) => toWords(label).includes(counter));
  const size = named ?? (ANY_PACKAGE.includes(counter) ? packages[0] : undefined);
  if (!size || size.label === 'each') return undefined;
  return {
    measure: fromGrams(ingredient, quantity * size.edibleGrams, false),
    note: `Taken as the usual size: ${size.label}.`,
    isGuess: CONTAINERS.includes(counter),
  };
}

/** "15.5 oz" of beans that are sold in 15 oz cans is one can, not two at the checkout. */
function asCans(ingredient: Ingredient, weight: Measure): Measure {
  const { piece } = ingredient;
  if (!piece?.one.startsWith('can ')) return weight;
  const cans = (weight.amount * (gramsPerUnit(ingredient, weight.unit) ?? 0)) / piece.edibleGrams;
  const rounded = Math.round(cans * 2) / 2;
  return Math.abs(rounded / cans - 1) <= CAN_TOLERANCE
    ? { amount: rounded, unit: 'piece' }
    : weight;
}

/** For "salt, to taste" and "oil, for the pan". Nothing goes uncounted, so the user is asked. */
function suggestAmount(ingredient: Ingredient, { name }: FoodPhrase): LineMeasure | undefined {
  if (!ingredient.gramsPerCup) return undefined;
  const isHerb =
    ingredient.section === 'Produce' && ingredient.packages[0]?.label.includes('bunch');
  const isOil = ingredient.staple && ingredient.section === 'Condiments & Oils';
  if (!ingredient.staple && !isHerb) return undefined;
  const isSpoonful = (isOil || isHerb) && !/spray/i.test(name);
  return {
    measure: isSpoonful ? { amount: 1, unit: 'tbsp' } : { amount: 0.25, unit: 'tsp' },
    note: 'The line gives no amount. Confirm this one, or write your own.',
    isGuess: true,
  };
}

/** The line's amount in a unit that this food has a weight for, or nothing. */
export function measureLine(line: ParsedLine, ingredient: Ingredient): LineMeasure | undefined {
  const { quantity, unit, counter, statedWeight, food } = line;
  if (quantity === null) return /\d/.test(food.name) ? undefined : suggestAmount(ingredient, food);
  const given = unit && { amount: quantity * unit.amount, unit: unit.unit };
  const amount = given ?? statedWeight;
  const cooked = amount && measureCooked(ingredient, amount, food);
  if (cooked) return cooked;
  if (given && gramsPerUnit(ingredient, given.unit)) {
    if (!(given.unit in TEASPOONS)) return { measure: asCans(ingredient, given) };
    // Millilitres come to amounts that no cup shows.
    const isConverted = unit.amount !== 1;
    return {
      measure: isConverted ? toKitchenMeasure(ingredient, given.amount, given.unit) : given,
    };
  }
  if (statedWeight) return { measure: asCans(ingredient, statedWeight) };
  return given ? undefined : measureCount(ingredient, quantity, counter);
}
