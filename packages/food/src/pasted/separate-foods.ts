import { AMOUNT, UNIT } from './spell-amount.ts';

const BEFORE_AMOUNT = new RegExp(
  String.raw`(?:[,;] (?:and )?| and )(?=${AMOUNT}(?: ?${UNIT})? (?!inch|${UNIT}|(?:large|medium|small|total|each)\W*$)\p{L})(?![^(]{0,80}\))`,
  'iu',
);
const EACH = new RegExp(String.raw`^(${AMOUNT} ?${UNIT}) each(?: of)?:? (.+)`, 'i');
const SALT_AND_PEPPER =
  /^((?:\p{L}+ )?salt) (?:and|&|\+) ((?:[\p{L}-]+ ){0,3}pepper)(,? \(?(?:to taste|as needed).*)?\.?$/iu;
/** A part that holds an amount and no food belongs to its neighbour: "1 cup and 2 tbsp flour". */
const AMOUNT_ALONE = new RegExp(String.raw`^(${AMOUNT}( ?${UNIT})?|[^\d¼-¾⅐-⅞]*)$`, 'i');

/** One line for each food of "1 cup flour, 2 eggs", "1 tsp each of…" and "salt and pepper". */
export function separateFoods(line: string): string[] {
  const [, salt, pepper, ending = ''] = SALT_AND_PEPPER.exec(line) ?? [];
  if (salt && pepper) return [salt + ending, pepper + ending];
  const [, amount, foods] = EACH.exec(line) ?? [];
  if (amount && foods) return foods.split(/,? (?:and|&) |, /).map((food) => `${amount} ${food}`);
  const parts = line.split(BEFORE_AMOUNT);
  return parts.some((part) => AMOUNT_ALONE.test(part)) ? [line] : parts;
}
