import { originalCatalogue, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';
import { INGREDIENT_DIETS } from '../catalogue/ingredient-schema.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { FOOD_GROUPS } from './food-groups.ts';
import { DISHES, FOODS, LOOSE_NAMES, type NameRow } from './food-names.ts';
import { namesIn, withImplied, type Kind, type Trait } from './traits.ts';
import { toKey } from './words.ts';

export interface FoodName {
  key: string;
  /** As people write it. */
  text: string;
  sense: 'food' | 'dish' | 'loose';
  /** What the vocabulary says of it, or nothing when only the catalogue has the name. */
  kinds?: readonly Kind[];
  /** Keys of this name and of its synonyms. */
  synonyms: readonly string[];
  /** The catalogue's foods that go by exactly this name. */
  profiles: Profile[];
}

export interface Profile {
  id: string;
  name: string;
  shortName: string;
  components: readonly string[];
  kinds: readonly Kind[];
  /** What the ingredient itself may be called. */
  ownNames: ReadonlySet<Trait>;
  /** Its kinds, its own names and those of its components. */
  traits: ReadonlySet<Trait>;
}

export interface Lexicon {
  names: ReadonlyMap<string, FoodName>;
  profiles: ReadonlyMap<string, Profile>;
}

export const splitNames = (names: string) => names.split(',').map((name) => name.trim());

function vocabularyNames(): Map<string, FoodName> {
  const groups = FOOD_GROUPS.filter(({ tagOnly }) => !tagOnly).map(({ kinds, names }): NameRow => [
    kinds,
    names,
  ]);
  const tables = { loose: [...groups, ...LOOSE_NAMES], dish: DISHES, food: FOODS };
  const names = new Map<string, FoodName>();
  for (const sense of ['loose', 'dish', 'food'] as const) {
    for (const [kinds, row] of tables[sense]) {
      for (const texts of splitNames(row).map((food) => food.split('|'))) {
        const synonyms = texts.map(toKey);
        for (const text of texts) {
          const key = toKey(text);
          names.set(key, { key, text, sense, kinds, synonyms, profiles: [] });
        }
      }
    }
  }
  return names;
}

const wholeNames = ({ name, shortName, aliases }: Ingredient) => [name, shortName, ...aliases];

function profileOf(ingredient: Ingredient): Profile {
  const { id, name, shortName, allergens, families, diets, components } = ingredient;
  const broken = INGREDIENT_DIETS.filter((diet) => !diets.includes(diet));
  const kinds = [...allergens, ...families, ...broken.map((diet): Kind => `not-${diet}`)];
  const named = (texts: readonly string[]) => texts.flatMap((text) => namesIn(toKey(text), kinds));
  const ownNames = new Set(named(wholeNames(ingredient)));
  const traits = new Set([...kinds, ...ownNames, ...named(components)]);
  return { id, name, shortName, components, kinds, ownNames, traits };
}

function buildLexicon(catalogue: Catalogue): Lexicon {
  const names = vocabularyNames();
  const profiles = new Map<string, Profile>();
  for (const ingredient of catalogue.values()) {
    const profile = profileOf(ingredient);
    profiles.set(profile.id, profile);
    for (const text of wholeNames(ingredient)) {
      const key = toKey(text);
      const name = getOrCompute(names, key, () => ({
        key,
        text,
        sense: 'food' as const,
        synonyms: [key],
        profiles: [],
      }));
      if (!name.profiles.includes(profile)) name.profiles.push(profile);
    }
  }
  return { names, profiles };
}

const lexicons = new WeakMap<Catalogue, Lexicon>();

/** Every food name that is known: the vocabulary's and the catalogue's. */
export function lexiconOf(catalogue: Catalogue): Lexicon {
  const original = originalCatalogue(catalogue);
  return getOrCompute(lexicons, original, () => buildLexicon(original));
}

export function vocabularyTraits({ kinds = [], synonyms }: FoodName): Trait[] {
  const all = withImplied(kinds);
  return [...all, ...synonyms.flatMap((key) => namesIn(key, all))];
}
