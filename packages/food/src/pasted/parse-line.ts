import { parseIngredient } from 'parse-ingredient';
import { PINCH_TSP } from '../measures/kitchen-measure.ts';
import { OUNCES, TEASPOONS, type Measure } from '../measures/units.ts';
import { toKey } from '../vocabulary/words.ts';
import { splitDescription, type FoodPhrase } from './food-phrase.ts';
import { AMOUNT, spellAmount, UNIT } from './spell-amount.ts';

export interface ParsedLine {
  /** The upper end of a range, so that the list never falls short. */
  quantity: number | null;
  /** One of the line's unit, when it is a weight or a volume. */
  unit?: Measure;
  /** A unit that only the food can give a weight: "can", "clove", "handful". */
  counter?: string;
  /** A weight stated beside the count, as in "2 (15 oz) cans", for the whole line. */
  statedWeight?: Measure;
  food: FoodPhrase;
}

const MILLILITRES_PER_CUP = 236.588;

const UNITS: Partial<Record<string, Measure>> = {
  pinch: { amount: PINCH_TSP, unit: 'tsp' },
  dash: { amount: 1 / 8, unit: 'tsp' },
  teaspoon: { amount: 1, unit: 'tsp' },
  tablespoon: { amount: 1, unit: 'tbsp' },
  'fluid ounce': { amount: 2, unit: 'tbsp' },
  cup: { amount: 1, unit: 'cup' },
  pint: { amount: 2, unit: 'cup' },
  quart: { amount: 4, unit: 'cup' },
  gallon: { amount: 16, unit: 'cup' },
  milliliter: { amount: 1 / MILLILITRES_PER_CUP, unit: 'cup' },
  centiliter: { amount: 10 / MILLILITRES_PER_CUP, unit: 'cup' },
  deciliter: { amount: 100 / MILLILITRES_PER_CUP, unit: 'cup' },
  liter: { amount: 1000 / MILLILITRES_PER_CUP, unit: 'cup' },
  ounce: { amount: 1, unit: 'oz' },
  pound: { amount: 1, unit: 'lb' },
  gram: { amount: 1, unit: 'g' },
  kilogram: { amount: 1000, unit: 'g' },
};

export const CONTAINERS =
  'can tin jar package pkg pack packet bag box carton container bottle block tub'.split(' ');
const COUNTERS = new Set([
  ...CONTAINERS,
  ...`clove slice stalk rib stick ear head bunch sprig leaf strip link fillet piece cube envelope
    rasher sheet loaf inch handful glug splash drizzle knob dollop scoop sprinkle spoonful spoon drop mug
    glass bowl serving`.split(/\s+/),
]);
const ADDED_AMOUNT = new RegExp(String.raw`^(?:(?:plus|and|\+) ?)?(${AMOUNT} ?${UNIT}) (.*)`, 'i');
const SIZES = ['small', 'medium', 'large'];

const WEIGHT = String.raw`(?:\d+(?:\.\d+)?(?: \d/\d| ?[¼-¾])?|\d/\d)[- ]?(?:oz|ounces?|lbs?|pounds?|g|grams?|kg)\b\.?`;
const CONTAINER = String.raw`(?:${CONTAINERS.join('|')})(?:e?s)?\b`;
const STATED_WEIGHTS = [
  new RegExp(String.raw`\((?:[^()\d]{0,20}|\d+(?:\.\d+)?(?: to |-))(${WEIGHT})[^()]{0,30}\)`, 'i'),
  new RegExp(String.raw`(?<=[\d¼-¾] )(?:[x×] ?)?(?!\d/)(${WEIGHT})`, 'i'),
  new RegExp(String.raw`(?<=\d ?[x×] ?)(${WEIGHT})`, 'i'),
  new RegExp(String.raw`(?<=\b${CONTAINER}\D{0,60}[ ,])(${WEIGHT})(?: each)?`, 'i'),
];

/** No amount is this long, and the parser's patterns take exponential time over such a run. */
const LONG_NUMBER = /(?:\p{N}[,_.]?){8}/u;

function parseAmount(text: string) {
  const [parsed] = LONG_NUMBER.test(text)
    ? []
    : parseIngredient(text, { ignoreUOMs: SIZES, round: false });
  return {
    quantity: parsed?.quantity2 ?? parsed?.quantity ?? null,
    unit: UNITS[parsed?.unitOfMeasureID ?? ''],
    unitText: parsed?.unitOfMeasure ?? '',
    description: parsed?.description ?? '',
  };
}

const times = ({ amount, unit }: Measure, factor: number) => ({ amount: amount * factor, unit });

/** Takes "(15 oz)" and the like out of a line, since the parser would leave it in the name. */
function takeWeight(text: string): { rest: string; weight?: Measure; isEach?: boolean } {
  const match = STATED_WEIGHTS.map((pattern) => pattern.exec(text)).find(Boolean);
  const { quantity, unit } = parseAmount(`${match?.[1]?.replace('-', ' ') ?? ''} food`);
  if (!match || !quantity || !unit) return { rest: text };
  const before = text.slice(0, match.index).replace(/[x×] ?$/, '');
  return {
    rest: `${before} ${text.slice(match.index + match[0].length)}`.replace(/ +/g, ' ').trim(),
    weight: times(unit, quantity),
    isEach:
      /each/i.test(match[0]) ||
      !/\p{L}/u.test(before) ||
      (new RegExp(`\\b${CONTAINER}`, 'i').test(before) &&
        !/total/i.test(match[0]) &&
        // In "1/2 can (about 8 oz)", the weight is that of the half.
        !(/about/i.test(match[0]) && /^(\d\/\d|[¼-¾⅐-⅞])/.test(before))),
  };
}

/** "1 cup plus 2 tbsp flour" and "1 lb 4 oz beef", in the smaller unit. */
function addSecondAmount(first: ReturnType<typeof parseAmount>) {
  const [, amount = '', description = ''] = ADDED_AMOUNT.exec(first.description) ?? [];
  const second = parseAmount(`${amount} food`);
  const sizes: Partial<Record<string, number>> =
    first.unit && first.unit.unit in OUNCES ? OUNCES : TEASPOONS;
  const ratio = (sizes[first.unit?.unit ?? ''] ?? 0) / (sizes[second.unit?.unit ?? ''] ?? Infinity);
  if (!first.quantity || !second.quantity || second.unit?.amount !== 1 || ratio <= 1) return first;
  const quantity = first.quantity * (first.unit?.amount ?? 1) * ratio + second.quantity;
  return { ...second, quantity, description };
}

export function parseLine(text: string): ParsedLine {
  const { rest, weight, isEach } = takeWeight(spellAmount(text));
  const { quantity, unit, unitText, description } = addSecondAmount(parseAmount(rest));
  if (!quantity || !Number.isFinite(quantity) || quantity < 0)
    return { quantity: null, food: splitDescription(rest) };
  const statedWeight = weight && times(weight, isEach && !unit ? quantity : 1);
  const words = `${unit ? '' : unitText} ${description}`.trim().split(' ');
  const position = SIZES.includes(toKey(words[0] ?? '')) ? 1 : 0;
  const word = toKey(words[position] ?? '');
  // Whatever stands between a count and "of" is a unit, known or not.
  const hasOf = words[position + 1] === 'of' && word !== 'cream';
  const isCounter = (COUNTERS.has(word) && !(unit && word === 'clove')) || (hasOf && !unit);
  const counter = isCounter && words.length > position + 1 ? word : undefined;
  return {
    quantity,
    ...(unit && { unit }),
    ...(counter && { counter }),
    ...(statedWeight && { statedWeight }),
    food: splitDescription(words.slice(counter ? position + (hasOf ? 2 : 1) : 0).join(' ')),
  };
}
