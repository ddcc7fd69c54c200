import { vocabularyTraits, type FoodName, type Lexicon, type Profile } from './lexicon.ts';
import type { Kind, Trait } from './traits.ts';
import { longestAt, toWords } from './words.ts';

interface Mention {
  name: FoodName;
  /** Whether it refers to one of the recipe's ingredients. */
  held: boolean;
  /** What it says that the dish holds. */
  traits: readonly Trait[];
}

const GLUTEN: Kind[] = ['wheat', 'not-glutenFree'];
const DAIRY: Kind[] = ['milk', 'cheese', 'not-dairyFree'];
const MEAT: Kind[] = ['not-vegetarian', 'mammal-meat', 'beef', 'pork', 'lamb', 'poultry', 'fish'];
const ANIMAL: Kind[] = [...DAIRY, ...MEAT, 'eggs', 'not-vegan'];

/** Words before a name that take something away from it, as in "gluten-free pasta". */
const QUALIFIERS = new Map<string, Kind[]>([
  ['gluten free', GLUTEN],
  ['dairy free', [...DAIRY, 'not-vegan']],
  ['non dairy', [...DAIRY, 'not-vegan']],
  ['egg free', ['eggs', 'not-vegan']],
  ['nut free', ['tree nuts', 'peanuts']],
  ['vegan', ANIMAL],
  ['plant based', ANIMAL],
  ['vegetarian', MEAT],
]);

/** What a cook gets from a food: a recipe with lemons may speak of lemon juice. */
const MADE_FROM = / (juice|zest|sauce|broth|puree|paste|dressing|crumb|white|yolk|leaf|half)$/;

function isHeld({ key, sense, kinds = [], synonyms }: FoodName, ingredients: readonly Profile[]) {
  const keys = synonyms.flatMap((synonym) => [synonym, synonym.replace(MADE_FROM, '')]);
  return ingredients.some(
    (ingredient) =>
      keys.some((name) => ingredient.ownNames.has(`named:${name}`)) ||
      ingredient.kinds.some((kind) => kind === key || (sense === 'loose' && kinds.includes(kind))),
  );
}

function traitsOf(name: FoodName, held: boolean): Trait[] {
  if (name.sense === 'loose') return held ? [] : vocabularyTraits(name);
  if (held) return name.kinds ? vocabularyTraits(name) : [];
  // A name that several products share says only what is true of them all.
  const [first, ...others] = name.profiles;
  const shared = [...(first?.traits ?? [])].filter((trait) =>
    others.every(({ traits }) => traits.has(trait)),
  );
  return [...vocabularyTraits(name), ...shared];
}

function removedBefore(words: readonly string[], start: number): readonly Trait[] {
  const last = words[start - 1] ?? '';
  return QUALIFIERS.get(`${words[start - 2]} ${last}`) ?? QUALIFIERS.get(last) ?? [];
}

/** The foods that a text names, each by its longest whole name: "soy milk" names no milk. */
export function findMentions(
  text: string,
  ingredients: readonly Profile[],
  lexicon: Lexicon,
): Mention[] {
  const words = toWords(text);
  const mentions: Mention[] = [];
  for (let start = 0; start < words.length;) {
    const match = longestAt(words, start, (key) => lexicon.names.get(key));
    const end = start + (match?.length ?? 1);
    const isDenied = words[end] === 'free' && words[end + 1] !== 'range';
    if (match && !isDenied && words[start - 1] !== 'non') {
      const name = match.value;
      const held = isHeld(name, ingredients);
      const removed = removedBefore(words, start);
      const traits = traitsOf(name, held).filter((trait) => !removed.includes(trait));
      mentions.push({ name, held, traits });
    }
    start = end;
  }
  return mentions;
}
