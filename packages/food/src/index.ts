export {
  requireIngredient,
  withCorrectedPrices,
  type Catalogue,
  type Ingredient,
  type PriceCorrection,
} from './catalogue/catalogue.ts';
export * from './catalogue/ingredient-schema.ts';
export { checkoutCents, DAYS_PER_TRIP, isUsableOnDay, tripOfDay } from './groceries/purchases.ts';
export { loadCatalogue, loadLibrary } from './library.ts';
export { formatFood, formatMeasure } from './measures/format-measure.ts';
export { gramsPerUnit } from './measures/units.ts';
export { lintRecipe } from './recipes/lint.ts';
export { findNearDuplicates } from './recipes/near-duplicates.ts';
export { measureFoods, type FoodAmount, type Nutrition } from './recipes/nutrition.ts';
export { hasAdjustableSalt, MAX_DISTORTION, portionRecipe, type Scale } from './recipes/portion.ts';
export { RecipeError, type Problem, type ProblemCode } from './recipes/problem.ts';
export { allergensOf, dietsOf, mainProteinOf } from './recipes/recipe-facts.ts';
export * from './recipes/recipe-schema.ts';
export { findStructureProblems, parseRecipe, recipeSchema, type Recipe } from './recipes/recipe.ts';
export { renderRecipe } from './recipes/render.ts';
export { buildGroceryList, type GroceryLine, type GroceryList } from './groceries/grocery-list.ts';
export { describeGrams } from './groceries/quantities.ts';
export { findMealConflicts, findRecipeConflicts, type Conflict } from './restrictions/conflicts.ts';
export { MAX_TAG_LENGTH, readTag, type TagReading } from './restrictions/read-tag.ts';
export { resolveRestrictions, type Diet, type Restrictions } from './restrictions/restrictions.ts';
export { adaptRecipe } from './substitutions/adapt-recipe.ts';
export { SALT_ID } from './recipes/step-template.ts';
export { toWords } from './vocabulary/words.ts';
export { readIngredientLine, toRecipeLines, type PastedLine } from './pasted/read-line.ts';
export { splitRecipe } from './pasted/split-recipe.ts';
