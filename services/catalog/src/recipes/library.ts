import { adaptRecipe, loadLibrary, type Recipe, type Restrictions } from '@larder/food';

const byId = new Map(loadLibrary().map((recipe) => [recipe.id, recipe]));

export const findLibraryRecipe = (id: string) => byId.get(id);

/** With the substitutions that a plan would make, or as written when none makes it safe. */
export const forHousehold = (recipe: Recipe, restrictions: Restrictions) =>
  adaptRecipe(recipe, restrictions, { lowSodium: false }) ?? recipe;
