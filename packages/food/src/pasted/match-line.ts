import type { Catalogue, Ingredient } from '../catalogue/catalogue.ts';
import { namesFood } from './food-phrase.ts';
import { matchFood } from './match-food.ts';
import type { ParsedLine } from './parse-line.ts';

const labelsOf = ({ allergens, families, diets }: Ingredient) =>
  [...allergens, ...families, ...diets].sort().join();

/**
 * Remarks may narrow a food down, as in "milk (2%)". One that points to a food with other
 * allergens, as in "flour (almond works)", only makes it a `rival`, for the user to choose.
 */
export function matchLine(line: ParsedLine, catalogue: Catalogue) {
  const remarked = matchFood(line, catalogue);
  const [best] = remarked;
  const { name, clauses, asides } = line.food;
  if (!best || clauses.length + asides.length === 0) return { matches: remarked };

  const plain = matchFood({ ...line, food: { name, clauses: [], asides: [] } }, catalogue);
  const [named] = plain;
  if (!named || (named.ingredient === best.ingredient && named.confidence === best.confidence))
    return { matches: remarked };
  // A name that is no food's whole name may mean any of its closest matches.
  const meanings =
    named.confidence === 1
      ? [named]
      : plain.filter(({ confidence }) => confidence === named.confidence);
  if (meanings.every(({ ingredient }) => labelsOf(ingredient) === labelsOf(best.ingredient)))
    return { matches: remarked };

  // The remark of "chicken, whole" names no food, and is most likely meant.
  if (![...clauses, ...asides].some(namesFood))
    return { matches: remarked, rival: named.ingredient };
  const others = remarked.filter(({ ingredient }) => ingredient !== named.ingredient);
  return { matches: [named, ...others], rival: best.ingredient };
}
