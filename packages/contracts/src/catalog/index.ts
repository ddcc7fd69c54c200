import { favoritePlanRoutes } from './favorite-plans.ts';
import { ownRecipeRoutes } from './own-recipes.ts';
import { savedRecipeRoutes } from './saved-recipes.ts';

export * from './limits.ts';
export type { LineReading } from './own-recipes.ts';
export {
  draftFields,
  type CatalogRecipe,
  type DraftLine,
  type FlaggedRecipe,
  type RecipeDraft,
  type RecipeMark,
} from './recipe.ts';
export type { FoodRules, PlannedRecipe, PostedRecipe, RecipeSearch } from './saved-recipes.ts';

export const catalogRoutes = { ...savedRecipeRoutes, ...ownRecipeRoutes, ...favoritePlanRoutes };
