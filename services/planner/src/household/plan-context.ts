import type { RecipeContext } from '@larder/contracts';
import { recipeSchema } from '@larder/food';
import type { PlanInput } from '@larder/planning';

export const CATALOG_DOWN_NOTE =
  'Your own recipes, favorites and "never again" list could not be reached, so this plan comes from the recipe library alone.';

export const recipeChoicesOf = (
  context: RecipeContext | null,
): Pick<PlanInput, 'favoriteIds' | 'neverAgainIds' | 'ownRecipes'> => ({
  favoriteIds: context?.favoriteIds,
  neverAgainIds: context?.neverAgainIds,
  ownRecipes: context?.recipes.map((recipe) => recipeSchema.parse(recipe)),
});
