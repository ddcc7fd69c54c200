import { RECIPES_PER_PAGE, type RecipeSearch } from '@larder/contracts';
import { findRecipeConflicts, loadLibrary, type Restrictions } from '@larder/food';
import { asWritten, flagRecipe, type Listed } from './describe-recipe.ts';
import { findLibraryRecipe, forHousehold } from './library.ts';
import { indexRecipes, searchIndexes } from './recipe-index.ts';
import type { SavedRecipe } from './recipe.store.ts';

const libraryIndex = indexRecipes(loadLibrary());
const libraryIds = loadLibrary()
  .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
  .map(({ id }) => id);

const IS_AMONG: Record<RecipeSearch['among'], (listed: Listed) => boolean> = {
  all: () => true,
  own: ({ draft }) => draft !== null,
  neverAgain: ({ mark }) => mark === 'neverAgain',
};

/** The user's recipes come before the library's, and those that they cannot eat come last. */
export function searchRecipes(
  { q, meal, among, offset }: RecipeSearch,
  saved: SavedRecipe[],
  restrictions: Restrictions,
) {
  const kept = saved.filter(({ draft, mark }) => draft ?? mark);
  const keptById = new Map(kept.map((entry) => [entry.recipe.id, entry]));
  const ids = q
    ? searchIndexes([indexRecipes(kept.map(({ recipe }) => recipe)), libraryIndex], q)
    : [...keptById.keys(), ...libraryIds];

  function listedAs(id: string): Listed | [] {
    const inLibrary = findLibraryRecipe(id);
    return keptById.get(id) ?? (inLibrary ? asWritten(forHousehold(inLibrary, restrictions)) : []);
  }
  const isUnwanted = ({ recipe, mark }: Listed) =>
    mark === 'neverAgain' || findRecipeConflicts(recipe, restrictions).length > 0;

  const { wanted = [], unwanted = [] } = Object.groupBy(
    [...new Set(ids)]
      .flatMap(listedAs)
      .filter((listed) => IS_AMONG[among](listed) && (!meal || listed.recipe.meals.includes(meal))),
    (listed) => (among === 'all' && isUnwanted(listed) ? 'unwanted' : 'wanted'),
  );
  const found = [...wanted, ...unwanted];
  const end = offset + RECIPES_PER_PAGE;
  return {
    recipes: found.slice(offset, end).map((listed) => flagRecipe(listed, restrictions)),
    total: found.length,
    nextOffset: end < found.length ? end : null,
  };
}
