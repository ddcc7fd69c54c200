import type { Catalogue } from '../catalogue/catalogue.ts';
import { INGREDIENT_DIETS, type IngredientDiet } from '../catalogue/ingredient-schema.ts';
import { lexiconOf } from '../vocabulary/lexicon.ts';
import type { Trait } from '../vocabulary/traits.ts';
import { toKey } from '../vocabulary/words.ts';
import { interpretTag, type TagReading } from './read-tag.ts';
import type { TagKind } from './term-meaning.ts';

export type Diet = IngredientDiet | 'keto' | 'lowCarb';

interface RestrictionInput {
  /** Keto and low-carb limit a whole day, so they rule out no food. */
  diets?: readonly Diet[] | undefined;
  allergies?: readonly string[] | undefined;
  dislikes?: readonly string[] | undefined;
  /** Tags that were not understood and that the user chose to keep. */
  keptTags?: readonly string[] | undefined;
}

export interface Rule {
  kind: TagKind | 'diet';
  /** The tag as typed, or the diet. */
  label: string;
  traits: readonly Trait[];
  /** Words that were not understood, which no text may hold. */
  words: readonly string[];
}

export interface Restrictions {
  allergies: TagReading[];
  dislikes: TagReading[];
  /** Tags that are neither understood nor kept. No plan may be made while there is one. */
  unknown: TagReading[];
  forbiddenIds: ReadonlySet<string>;
  rules: readonly Rule[];
  catalogue: Catalogue;
}

const asTyped = (tag: string) => tag.trim().toLowerCase();

export function resolveRestrictions(input: RestrictionInput, catalogue: Catalogue): Restrictions {
  const kept = new Set(input.keptTags?.map(asTyped));
  const rules: Rule[] = [];

  const readAll = (kind: TagKind, tags: readonly string[] = []) =>
    tags
      .filter((tag) => tag.trim() !== '')
      .map((tag): TagReading => {
        const { reading, traits } = interpretTag(tag, kind, catalogue);
        const words = reading.unknownWords.map(toKey).filter(Boolean);
        const named = words.map((word): Trait => `named:${word}`);
        rules.push({ kind, label: tag, traits: [...traits, ...named], words });
        const isKept = reading.status === 'unknown' && kept.has(asTyped(tag));
        return isKept ? { ...reading, status: 'unchecked' } : reading;
      });

  const allergies = readAll('allergy', input.allergies);
  const dislikes = readAll('dislike', input.dislikes);
  for (const diet of INGREDIENT_DIETS) {
    if (!input.diets?.includes(diet)) continue;
    rules.push({ kind: 'diet', label: diet, traits: [`not-${diet}`], words: [] });
  }

  const forbidden = new Set(rules.flatMap(({ traits }) => traits));
  const forbiddenIds = new Set<string>();
  for (const { id, traits } of lexiconOf(catalogue).profiles.values()) {
    if (!forbidden.isDisjointFrom(traits)) forbiddenIds.add(id);
  }
  const unknown = [...allergies, ...dislikes].filter(({ status }) => status === 'unknown');
  return { allergies, dislikes, unknown, forbiddenIds, rules, catalogue };
}
