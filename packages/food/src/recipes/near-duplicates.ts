import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { toKey, toWords } from '../vocabulary/words.ts';
import type { Recipe } from './recipe.ts';

const SHARED_INGREDIENTS = 0.8;
const SHARED_METHOD = 0.4;

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = a.intersection(b).size;
  return shared / (a.size + b.size - shared || 1);
}

function fingerprint(recipe: Recipe, catalogue: Catalogue) {
  const foods = recipe.lines
    .map(({ ingredientId }) => requireIngredient(catalogue, ingredientId))
    .filter(({ staple, packages }) => !staple && packages.length > 0);
  const words = toWords(recipe.steps.join(' '));
  return {
    id: recipe.id,
    name: toKey(recipe.name),
    foods: new Set(foods.map(({ shortName }) => shortName)),
    wordPairs: new Set(words.map((word, index) => `${word} ${words[index + 1]}`)),
  };
}

/** Pairs of recipes with one name, or with nearly all of their ingredients and method shared. */
export function findNearDuplicates(
  recipes: readonly Recipe[],
  catalogue: Catalogue,
): [string, string][] {
  const prints = recipes.map((recipe) => fingerprint(recipe, catalogue));
  return prints.flatMap((a, index) =>
    prints
      .slice(index + 1)
      .filter(
        (b) =>
          a.id === b.id ||
          a.name === b.name ||
          (overlap(a.foods, b.foods) >= SHARED_INGREDIENTS &&
            overlap(a.wordPairs, b.wordPairs) >= SHARED_METHOD),
      )
      .map((b): [string, string] => [a.id, b.id]),
  );
}
