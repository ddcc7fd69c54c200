import type { Catalogue } from '../catalogue/catalogue.ts';
import { lexiconOf } from '../vocabulary/lexicon.ts';
import type { Trait } from '../vocabulary/traits.ts';
import { BREAK, longestAt, plainWords, toKey, toWords } from '../vocabulary/words.ts';
import {
  candidatesFor,
  joined,
  suggestionsFor,
  tagIndexOf,
  type TagIndex,
  type Term,
} from './tag-index.ts';
import { meaningOf, type TagKind } from './term-meaning.ts';

/** A longer tag is not read at all, since reading part of it could miss an allergy. */
export const MAX_TAG_LENGTH = 100;

export interface TagReading {
  tag: string;
  /** 'unchecked' is an unknown tag that the user kept, matched as a word only. */
  status: 'understood' | 'unknown' | 'unchecked';
  meanings: string[];
  unknownWords: string[];
  suggestions: string[];
}

const FILLER = new Set(
  toWords(`a about adult all allergen allergic allergy alergic alergy also am an anaphylactic
    anaphylaxis and any anything are at avoid avoiding bad based both but by can cannot canned cant
    child containing contain cooked daughter derivative disease dislike do doesnt dont dried eat
    eating eg especially etc every everything extremely family food for free fresh from frozen has
    hate have he her his husband i im in including incl ingredient intolerance intolerant is it its
    kid kind like made mild mildly my never no non nor not of or other our partner please plus
    product protein raw react reaction really sensitive sensitivity serious severe severely she
    slight son such as syndrome that the they to too trace type very we whole wife with without`),
);

const NO_RESTRICTION = /^(none|nothing|nil|n ?a|nka|no( known)?( food)? (allergy|dislike))$/;

function splitTag(tag: string, index: TagIndex): { terms: Term[]; unknownWords: string[] } {
  const typed = plainWords(tag);
  const words = toWords(tag);
  const terms: Term[] = [];
  const unknownWords: string[] = [];
  for (let start = 0; start < words.length;) {
    const word = words[start] ?? BREAK;
    const match = longestAt(words, start, (key) => index.get(joined(key)));
    const isFiller = word === BREAK || FILLER.has(word);
    if (match && (match.length > 1 || !isFiller)) {
      terms.push(match.value);
    } else if (!isFiller) {
      const asTyped = typed[start] ?? word;
      const candidates = candidatesFor([word, asTyped], index);
      if (candidates.length === 0) unknownWords.push(asTyped);
      terms.push(...candidates);
    }
    start += match?.length ?? 1;
  }
  return { terms, unknownWords };
}

/** The reading for people, and the traits that it rules out. */
export function interpretTag(
  tag: string,
  kind: TagKind,
  catalogue: Catalogue,
): { reading: TagReading; traits: Trait[] } {
  const reading: TagReading = {
    tag,
    status: 'unknown',
    meanings: [],
    unknownWords: [tag],
    suggestions: [],
  };
  if (tag.length > MAX_TAG_LENGTH) return { reading, traits: [] };
  if (NO_RESTRICTION.test(toKey(tag))) {
    return {
      reading: { ...reading, status: 'understood', meanings: ['nothing'], unknownWords: [] },
      traits: [],
    };
  }
  const lexicon = lexiconOf(catalogue);
  const index = tagIndexOf(lexicon);
  const { terms, unknownWords } = splitTag(tag, index);
  // A picture of a food is no word, yet it must not be passed over.
  unknownWords.push(...(tag.match(/\p{Extended_Pictographic}/gu) ?? []));
  if (terms.length + unknownWords.length === 0) return { reading, traits: [] };
  const meanings = [...new Set(terms)].map((term) => meaningOf(term, kind, lexicon));
  return {
    reading: {
      tag,
      status: unknownWords.length > 0 ? 'unknown' : 'understood',
      meanings: [...new Set(meanings.flatMap(({ labels }) => labels))],
      unknownWords,
      suggestions: [
        ...new Set(unknownWords.slice(0, 2).flatMap((word) => suggestionsFor(word, index))),
      ],
    },
    traits: meanings.flatMap(({ traits }) => traits),
  };
}

/** What a free-text allergy or dislike is taken to mean. */
export function readTag(tag: string, kind: TagKind, catalogue: Catalogue): TagReading {
  return interpretTag(tag, kind, catalogue).reading;
}
