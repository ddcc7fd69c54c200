import { distance } from 'fastest-levenshtein';
import { getOrCompute } from '../get-or-compute.ts';
import { FOOD_GROUPS, type FoodGroup } from '../vocabulary/food-groups.ts';
import { splitNames, type FoodName, type Lexicon } from '../vocabulary/lexicon.ts';
import { toKey } from '../vocabulary/words.ts';

/** Something that a tag can name. */
export interface Term {
  key: string;
  text: string;
  group?: FoodGroup;
  name?: FoodName;
}

/** By key without spaces, so that "shell fish" and "treenuts" are found too. */
export type TagIndex = ReadonlyMap<string, Term>;

/** Too wide to act on: they would seem understood and rule out next to nothing. */
const NOT_TERMS = ['vegetable', 'veggie', 'meal', 'liquid', 'ice', 'fat', 'spice', 'herb'];

/** First words that people use for the whole name, as in "allergic to sunflower". */
const CLIPPED_NAMES = ['sunflower', 'canola', 'maple', 'pinto', 'mung', 'brussels', 'bamboo'];

export const joined = (key: string) => key.replaceAll(' ', '');

function buildTagIndex({ names, profiles }: Lexicon): TagIndex {
  const index = new Map<string, Term>();
  const termFor = (text: string) => {
    const key = toKey(text);
    return getOrCompute(index, joined(key), () => ({ key, text }));
  };
  for (const name of names.values()) termFor(name.text).name ??= name;
  for (const group of FOOD_GROUPS) {
    for (const text of splitNames(group.names)) termFor(text).group = group;
  }
  for (const { shortName, components } of profiles.values()) {
    for (const text of [shortName, ...components]) {
      termFor(text);
      termFor(text.split(' ').at(-1) ?? text);
    }
  }
  for (const text of CLIPPED_NAMES) termFor(text);
  for (const key of NOT_TERMS) index.delete(key);
  return index;
}

const indexes = new WeakMap<Lexicon, TagIndex>();

export function tagIndexOf(lexicon: Lexicon): TagIndex {
  return getOrCompute(indexes, lexicon, () => buildTagIndex(lexicon));
}

const sortedLetters = (word: string) => Array.from(word).sort().join('');

function isMisspelling(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 2 || word.length < 3) return false;
  const edits = distance(typed, word);
  if (edits > 2) return false;
  const startsAlike = typed[0] === word[0];
  if (edits === 1) return startsAlike || typed.length >= 5;
  return startsAlike && (typed.length >= 6 || sortedLetters(typed) === sortedLetters(word));
}

function isFragment(typed: string, { key, group }: Term): boolean {
  if (key.includes(' ') && !group) return false;
  return key.startsWith(typed) || (typed.length >= 4 && key.endsWith(typed));
}

/** Every term that a word could be a misspelling or a fragment of, given its forms. */
export function candidatesFor(forms: readonly string[], index: TagIndex): Term[] {
  const usable = forms.filter((form) => form.length >= 3);
  return [...index]
    .filter(([word, term]) =>
      usable.some((typed) => isMisspelling(typed, word) || isFragment(typed, term)),
    )
    .map(([, term]) => term);
}

const SUGGESTIONS = 3;

export function suggestionsFor(word: string, index: TagIndex): string[] {
  return [...index.values()]
    .filter(({ key, name, group }) => group ?? (name?.sense === 'food' && !key.includes(' ')))
    .map(({ key, text }) => ({
      text,
      score: distance(word, key) / Math.max(word.length, key.length),
    }))
    .sort((a, b) => a.score - b.score)
    .slice(0, SUGGESTIONS)
    .map(({ text }) => text);
}
