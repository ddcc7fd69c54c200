import { dietsOf, loadCatalogue, toWords, type Recipe } from '@larder/food';
import { dietName } from '@larder/planning';
import MiniSearch from 'minisearch';

const FIELD_WEIGHTS = { name: 6, labels: 3, foods: 1.5, description: 1 };
const FILLERS = new Set(['a', 'and', 'in', 'of', 'the', 'with', 'recipe', '.']);

function documentOf(recipe: Recipe) {
  const catalogue = loadCatalogue();
  const foods = recipe.lines.flatMap(({ ingredientId }) => catalogue.get(ingredientId) ?? []);
  const diets = foods.length === recipe.lines.length ? dietsOf(recipe, catalogue) : [];
  return {
    id: recipe.id,
    name: recipe.name,
    description: recipe.description,
    labels: [recipe.cuisine, ...recipe.meals, ...recipe.tags, ...diets.map(dietName)].join(' '),
    foods: [...foods.map(({ shortName }) => shortName), ...(recipe.unmatchedLines ?? [])].join(' '),
  };
}

export function indexRecipes(recipes: readonly Recipe[]) {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    tokenize: (text) => [...toWords(text), ...(text.match(/\d+/g) ?? [])],
    processTerm: (word) => (FILLERS.has(word) ? null : word),
    searchOptions: {
      boost: FIELD_WEIGHTS,
      combineWith: 'AND',
      // The last word may still be being typed.
      prefix: (_word, position, words) => position === words.length - 1,
    },
  });
  index.addAll(recipes.map(documentOf));
  return index;
}

/** Ids, each index's best first. Misspellings are tried last, so that "beef" never finds beets. */
export function searchIndexes(indexes: MiniSearch[], text: string): string[] {
  const search = (fuzzy: number | false) =>
    indexes.flatMap((index) => index.search(text, { fuzzy }).map(({ id }) => String(id)));
  const exact = search(false);
  return exact.length > 0 ? exact : search(0.25);
}
