import { closest, distance } from 'fastest-levenshtein';
import { originalCatalogue, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { DESCRIPTORS, lineWords } from './line-words.ts';

/** A food of the catalogue, by the words that a line may use for it. */
export interface Entry {
  ingredient: Ingredient;
  names: string[][];
  words: ReadonlySet<string>;
  /** Of its id and its name in the store, which tell twins apart. */
  ownWords: string[];
  idWords: string[];
}

const SHORTEST_CORRECTED_WORD = 5;

/** Words that may stand beside any name of their kind: "cheddar cheese", "beef flank steak". */
const KINDS: readonly string[] = ['beef', 'pork', 'lamb', 'cheese', 'mushroom', 'chili', 'fish'];
export const KIND_SECTIONS: readonly string[] = ['Produce', 'Meat & Seafood', 'Dairy & Eggs'];

export const isSpice = ({ staple, section }: Ingredient) => staple && section === 'Baking & Spices';

function entryOf(ingredient: Ingredient, catalogue: Catalogue): Entry {
  const { id, name, shortName, aliases, families, allergens, section } = ingredient;
  const salted = catalogue.get(/^(.*)-(no-salt|low-sodium)$/.exec(id)?.[1] ?? '');
  const inherited = salted?.aliases.map((alias) => `unsalted ${alias}`) ?? [];
  const names = [name, shortName, ...aliases, ...inherited].map(lineWords);
  const idWords = lineWords(id.replace('2-percent', '2%'));
  const kinds = KIND_SECTIONS.includes(section)
    ? [...families, ...allergens].filter((kind) => KINDS.includes(kind))
    : [];
  const shapes = aliases.includes('pasta') ? ['noodle'] : [];
  const powder = isSpice(ingredient) && lineWords(name).includes('ground') ? ['powder'] : [];
  return {
    ingredient,
    names: [idWords, ...names],
    words: new Set([...idWords, ...names.flat(), ...kinds, ...shapes, ...powder]),
    ownWords: [...new Set([...idWords, ...lineWords(name)])],
    idWords,
  };
}

const indexes = new WeakMap<Catalogue, { entries: Entry[]; words: string[] }>();

export function indexOf(catalogue: Catalogue) {
  const original = originalCatalogue(catalogue);
  return getOrCompute(indexes, original, () => {
    const entries = Array.from(original.values(), (ingredient) => entryOf(ingredient, original));
    return { entries, words: [...new Set(entries.flatMap(({ words }) => [...words]))] };
  });
}

export function respell(word: string, known: string[]) {
  if (word.length < SHORTEST_CORRECTED_WORD || DESCRIPTORS.has(word)) return word;
  const nearest = closest(word, known);
  return distance(word, nearest) <= (word.length < 10 ? 1 : 2) ? nearest : word;
}
