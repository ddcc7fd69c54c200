import type { Allergen, Family, IngredientDiet } from '../catalogue/ingredient-schema.ts';
import { phrasesIn } from './words.ts';

export type Kind = Allergen | Family | `not-${IngredientDiet}`;

/**
 * Something about a food that a household may rule out: an allergen, a family, a diet that it
 * breaks, or a name that it or one of its components goes by.
 */
export type Trait = Kind | `named:${string}`;

const IMPLIED: Partial<Record<Kind, Kind[]>> = {
  cheese: ['milk'],
  milk: ['not-dairyFree', 'not-vegan'],
  eggs: ['not-vegan'],
  wheat: ['not-glutenFree'],
  beef: ['mammal-meat'],
  pork: ['mammal-meat'],
  lamb: ['mammal-meat'],
  'mammal-meat': ['not-vegetarian'],
  poultry: ['not-vegetarian'],
  fish: ['not-vegetarian'],
  shellfish: ['not-vegetarian'],
  molluscs: ['not-vegetarian'],
  'not-vegetarian': ['not-vegan'],
};

export function withImplied(kinds: readonly Kind[]): Kind[] {
  return [...new Set(kinds.flatMap((kind) => [kind, ...withImplied(IMPLIED[kind] ?? [])]))];
}

/** Words that other foods borrow: soy milk is not milk, nor an oyster mushroom an oyster. */
const BORROWED = new Map<string, Kind>([
  ['milk', 'milk'],
  ['butter', 'milk'],
  ['cream', 'milk'],
  ['cheese', 'milk'],
  ['yogurt', 'milk'],
  ['egg', 'eggs'],
  ['oyster', 'molluscs'],
  ['chestnut', 'tree nuts'],
  ['kidney', 'mammal-meat'],
  ['heart', 'mammal-meat'],
  ['steak', 'not-vegetarian'],
  ['spaghetti', 'grain'],
]);

/** The names that a food answers to, given one whole name of it and what it is. */
export function namesIn(key: string, kinds: readonly Kind[]): Trait[] {
  const affirmed = key.replace(/\b(\S+ free|no salt added|no salt|\S+ sodium)\b ?/g, '').trim();
  return phrasesIn(affirmed)
    .filter((phrase) => {
      const needed = BORROWED.get(phrase);
      return !needed || phrase === affirmed || kinds.includes(needed);
    })
    .map((phrase): Trait => `named:${phrase}`);
}
