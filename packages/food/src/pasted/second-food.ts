import type { Catalogue } from '../catalogue/catalogue.ts';
import { namesFood, type FoodPhrase } from './food-phrase.ts';
import { matchFood } from './match-food.ts';
import { parseLine } from './parse-line.ts';

const SECOND_AMOUNT = /(?<=^|\b(?:and|plus|with) |[+&] ?)[\d¼-¾⅐-⅞](?!.*\binch).*$/;
/** As in "marinated in 2 tbsp soy sauce", but not "in 100% juice" or "cut in 4 steaks". */
const ADDITION = /(?<=\b(?:in|into|and|plus|with) |[+&] ?)[\d¼-¾⅐-⅞](?!\d*%|.*\binch).*$/i;
const NO_ADDITION = /^or\b|\b(cut|torn|broken|sliced|chopped|diced|divided|separated|split) in/i;
const NO_LIST_ITEM =
  /^(for|(packed )?in|like|such as|to|plus more|(with|and) (the |their |its )?juices?)\b/i;

/** As in "1 cup flour, 2 eggs". Counting the first food alone would hide the second. */
export function findSecondFood(
  { name, clauses, asides }: FoodPhrase,
  firstId: string,
  catalogue: Catalogue,
) {
  function otherFoodIn(text: string) {
    const line = parseLine(text);
    const [best] = namesFood(line.food.name) ? matchFood(line, catalogue) : [];
    return best?.ingredient.id === firstId ? undefined : best;
  }
  const amounts = [name.replace(/^\S+/, ''), ...clauses].flatMap(
    (part) => SECOND_AMOUNT.exec(part)?.[0] ?? [],
  );
  const additions = [...clauses, ...asides]
    .filter((part) => !NO_ADDITION.test(part))
    .flatMap((part) => ADDITION.exec(part)?.[0] ?? [])
    .flatMap((addition) => otherFoodIn(addition.replace(/ for .*/, '')) ?? [])
    // Water is sold in no package, and changes no figure.
    .filter(({ ingredient }) => ingredient.packages.length > 0);
  if (amounts.some(otherFoodIn) || additions.some(({ confidence }) => confidence === 1))
    return 'with-amount';
  if (additions.length > 0) return 'named';
  const listsAlternatives = clauses.some((clause) => /\bor\b/i.test(clause));
  const items = listsAlternatives ? [] : clauses.filter((clause) => !NO_LIST_ITEM.test(clause));
  return items.some((item) => otherFoodIn(item)?.confidence === 1) ? 'named' : undefined;
}
