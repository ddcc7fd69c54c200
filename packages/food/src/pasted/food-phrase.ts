import { DESCRIPTORS, lineWords } from './line-words.ts';
import { AMOUNT, UNIT } from './spell-amount.ts';

const ASIDE = /\(([^()]*)\)?/g;
const CLAUSE_BREAK =
  /[,;]| [-–] | ?— ?| (?=(?:for|such as|like|plus|to taste|to serve|as needed|if desired|at room|(?:packed )?in (?:\S+ ){0,2}(?:juice|water)|(?:with|and) (?:the |their |its )?juices?|and (?:tender |thin )?stems|(?:cut|torn|broken|sliced|chopped|diced) in(?:to)?)\b)/i;
const CUT =
  /\b(?:(?:finely|thinly|roughly|coarsely) )?(?:chopped|diced|minced|sliced|grated|shredded|crushed|cubed|mashed|melted|softened|beaten|toasted|peeled|cooked|hard-boiled|packed|zest|juice)\b/gi;
/** These would be wrong once the recipe is scaled, or point to something that was not pasted. */
const STALE = /[\d¼-¾](?![\d/ -]*(?:inch|cm|"|°))|^see\b/i;
/** Taken out of "cooked in 1 tbsp lard", so that the food is still there to read and to check. */
const MEASURE_OF_ADDITION = new RegExp(
  String.raw`(?<=\b(?:in|into|with) )${AMOUNT} ?${UNIT}(?: of)? `,
  'gi',
);

export const namesFood = (text: string) => lineWords(text).some((word) => !DESCRIPTORS.has(word));

export interface FoodPhrase {
  /** The words that name the food. */
  name: string;
  /** The clauses after the name, outside brackets. */
  clauses: string[];
  asides: string[];
}

/** Brackets of any kind as round ones, side by side, so that no nested word passes for the name. */
function flattenBrackets(text: string) {
  let depth = 0;
  return text.replace(/[()[\]{}]/g, (bracket) => {
    const wasInside = depth > 0;
    depth = Math.max(0, depth + ('([{'.includes(bracket) ? 1 : -1));
    return `${wasInside ? ')' : ''}${depth > 0 ? '(' : ''}`;
  });
}

export function splitDescription(text: string): FoodPhrase {
  const description = flattenBrackets(text);
  const parts = description
    .replace(ASIDE, ' ')
    .split(CLAUSE_BREAK)
    .map((part) => part.trim());
  const nameEnd = Math.max(0, parts.findIndex(namesFood)) + 1;
  return {
    name: parts.slice(0, nameEnd).join(' '),
    clauses: parts.slice(nameEnd),
    asides: Array.from(description.matchAll(ASIDE), ([, aside = '']) => aside.trim()),
  };
}

/** What the cook still needs to read once the catalogue's name has replaced the line's own. */
export function preparationOf({ name, clauses, asides }: FoodPhrase, foodName: string): string[] {
  const cuts = (name.toLowerCase().match(CUT) ?? []).filter((cut) => !foodName.includes(cut));
  return [...cuts, ...clauses, ...asides]
    .map((part) => part.replace(MEASURE_OF_ADDITION, ''))
    .filter((part) => part && !STALE.test(part));
}
