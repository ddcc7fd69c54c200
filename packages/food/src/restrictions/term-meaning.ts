import { ALLERGENS, FAMILIES } from '../catalogue/ingredient-schema.ts';
import type { Lexicon } from '../vocabulary/lexicon.ts';
import type { Kind, Trait } from '../vocabulary/traits.ts';
import { phrasesIn, toKey } from '../vocabulary/words.ts';
import type { Term } from './tag-index.ts';

export type TagKind = 'allergy' | 'dislike';

interface Meaning {
  labels: string[];
  traits: Trait[];
}

const KIND_BY_KEY = new Map([...ALLERGENS, ...FAMILIES].map((kind) => [toKey(kind), kind]));
const ALWAYS_WIDENED: readonly Kind[] = [...ALLERGENS, 'beef', 'pork', 'lamb'];
const NEVER_WIDENED: readonly Kind[] = ['grain', 'not-vegan', 'not-vegetarian'];

const LABELS: Partial<Record<Kind, string>> = {
  milk: 'milk and all dairy',
  molluscs: 'shellfish',
  'not-glutenFree': 'gluten',
  'mammal-meat': 'red meat',
};

const labelOf = (kind: Kind) => LABELS[kind] ?? kind.replace('-', ' ');

/** What else an allergy to this food rules out: lobster rules out shrimp, and spelt wheat. */
function allergenFamilies({ key, name }: Term, lexicon: Lexicon): Kind[] {
  const all = [...lexicon.profiles.values()];
  const foods = name?.profiles.length
    ? name.profiles
    : all.filter(({ ownNames }) => ownNames.has(`named:${key}`));
  const kinds =
    name?.kinds ??
    ALLERGENS.filter(
      (kind) => foods.length > 0 && foods.every((food) => food.kinds.includes(kind)),
    );
  const isCatalogued = name?.synonyms.some((synonym) =>
    all.some(({ traits }) => traits.has(`named:${synonym}`)),
  );
  return kinds.flatMap((kind): Kind[] => {
    if (kind === 'cheese') return ['milk'];
    if (kind === 'shellfish' || kind === 'molluscs') return ['shellfish', 'molluscs'];
    if (kind === 'not-glutenFree') return kinds.includes('oat') ? [] : [kind];
    const isWidened =
      ALWAYS_WIDENED.includes(kind) || (!isCatalogued && !NEVER_WIDENED.includes(kind));
    return isWidened ? [kind] : [];
  });
}

/** The other names of the same food, but not its wider ones: "black beans" is not "beans". */
function namesOf({ key, name, group }: Term): string[] {
  const wider = phrasesIn(key);
  const shortNames = (name?.kinds ? [] : (name?.profiles ?? []))
    .map(({ shortName }) => toKey(shortName))
    .filter((shortName) => !wider.includes(shortName));
  return [key, ...(name?.synonyms ?? []), ...shortNames, ...(group?.foods ?? []).map(toKey)];
}

export function meaningOf(term: Term, tagKind: TagKind, lexicon: Lexicon): Meaning {
  const names = namesOf(term);
  const ownKinds = (term.name?.synonyms ?? [term.key]).flatMap((key) => KIND_BY_KEY.get(key) ?? []);
  const isGroup = Boolean(term.group?.kinds.length);
  const families = tagKind === 'allergy' && !isGroup ? allergenFamilies(term, lexicon) : [];
  const [ownKind] = ownKinds;
  return {
    labels: [
      term.group?.label ?? (ownKind ? labelOf(ownKind) : term.text),
      ...families.map(labelOf),
    ],
    traits: [
      ...names.map((key): Trait => `named:${key}`),
      ...ownKinds,
      ...(term.group?.kinds ?? []),
      ...families,
    ],
  };
}
