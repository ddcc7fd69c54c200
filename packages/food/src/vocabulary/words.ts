import pluralize from 'pluralize';

/** Stands for punctuation, which no name spans. */
export const BREAK = '.';

const LONGEST_WORD = 30;
const CACHED_WORDS = 20_000;

const IRREGULAR: Record<string, string> = {
  chile: 'chili',
  chiles: 'chili',
  chilies: 'chili',
  chilis: 'chili',
  chilli: 'chili',
  chillies: 'chili',
  chillis: 'chili',
  cookies: 'cookie',
  brownies: 'brownie',
  smoothies: 'smoothie',
  veggies: 'veggie',
  kiwis: 'kiwi',
  loaves: 'loaf',
  leaves: 'leaf',
  pasta: 'pasta',
  pita: 'pita',
  feta: 'feta',
  molasses: 'molasses',
  octopus: 'octopus',
  quiches: 'quiche',
  yoghurt: 'yogurt',
  yoghurts: 'yogurt',
};

const singulars = new Map<string, string>();

function singular(word: string): string {
  if (word.length > LONGEST_WORD) return word;
  let result = singulars.get(word);
  if (result === undefined) {
    if (Object.hasOwn(IRREGULAR, word)) result = IRREGULAR[word];
    result ??= word.length > 2 && word.endsWith('s') ? pluralize.singular(word) : word;
    if (singulars.size < CACHED_WORDS) singulars.set(word, result);
  }
  return result;
}

/** Lower-case words without accents, and a BREAK for each mark of punctuation. */
export function plainWords(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}'’]/gu, '')
    .toLowerCase();
  return plain.replace(/[,.;:!?()/&+|\n]+/g, ` ${BREAK} `).match(/\p{L}+|\./gu) ?? [];
}

/** The form in which texts and names are compared. */
export function toWords(text: string): string[] {
  return plainWords(text).map(singular);
}

export function toKey(name: string): string {
  return toWords(name)
    .filter((word) => word !== BREAK)
    .join(' ');
}

/** Every run of adjacent words: "red bell pepper" holds "bell pepper" and "pepper". */
export function phrasesIn(key: string): string[] {
  const words = key.split(' ');
  return words.flatMap((_, start) =>
    words.slice(start).map((__, length) => words.slice(start, start + length + 1).join(' ')),
  );
}

const LONGEST_NAME_WORDS = 7;

export interface Match<Value> {
  value: Value;
  length: number;
}

/** The longest run of words at `start` that `find` knows. */
export function longestAt<Value>(
  words: readonly string[],
  start: number,
  find: (key: string) => Value | undefined,
): Match<Value> | undefined {
  let match: Match<Value> | undefined;
  let key = '';
  for (let length = 1; length <= LONGEST_NAME_WORDS; length++) {
    const word = words[start + length - 1];
    if (word === undefined || word === BREAK) break;
    key = key ? `${key} ${word}` : word;
    const value = find(key);
    if (value !== undefined) match = { value, length };
  }
  return match;
}
