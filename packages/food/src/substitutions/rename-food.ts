import type { Lexicon } from '../vocabulary/lexicon.ts';
import { BREAK, longestAt, toKey } from '../vocabulary/words.ts';

/** A placeholder or a mark of punctuation is a token too, so that no name spans one. */
const TOKEN = /\{[^{}]*\}|[\p{L}'’]+|[,.;:!?()]/gu;

const capitalise = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Rewrites whole food names only, so replacing "butter" leaves peanut butter alone. */
export function renameFoods(
  text: string,
  newNames: ReadonlyMap<string, string>,
  lexicon: Lexicon,
  casing: 'title' | 'sentence',
): string {
  const tokens = [...text.matchAll(TOKEN)];
  const words = tokens.map(([token]) => (token.startsWith('{') ? BREAK : toKey(token) || BREAK));
  const find = (key: string) => (newNames.has(key) || lexicon.names.has(key) ? key : undefined);
  let result = '';
  let copiedTo = 0;
  for (let start = 0; start < words.length;) {
    const { value: key = '', length = 1 } = longestAt(words, start, find) ?? {};
    const newName = newNames.get(key);
    const first = tokens[start];
    const last = tokens[start + length - 1];
    const isQualified = words[start - 1] === 'free' || words[start + length] === 'free';
    if (newName && first && last && !isQualified) {
      const cased = casing === 'title' ? newName.replace(/\p{L}+/gu, capitalise) : newName;
      result += text.slice(copiedTo, first.index);
      result += /^\p{Lu}/u.test(first[0]) ? capitalise(cased) : cased;
      copiedTo = last.index + last[0].length;
    }
    start += length;
  }
  return result + text.slice(copiedTo);
}
