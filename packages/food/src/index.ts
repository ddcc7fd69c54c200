export {
  buildCatalogue,
  requireIngredient,
  withCorrectedPrices,
  type Catalogue,
  type Ingredient,
  type Package,
  type PriceCorrection,
  type PriceOrigin,
} from './catalogue/catalogue.ts';
export * from './catalogue/ingredient-schema.ts';
export {
  checkoutCents,
  dayOfTrip,
  DAYS_PER_TRIP,
  isUsableOnDay,
  tripOfDay,
} from './groceries/purchases.ts';
export { loadCatalogue, loadDiscounterGap, loadLibrary } from './library.ts';
export { formatFood, formatMeasure } from './measures/format-measure.ts';
export { gramsOf, gramsPerUnit, type Measure } from './measures/units.ts';
export { lintRecipe } from './recipes/lint.ts';
export { findNearDuplicates } from './recipes/near-duplicates.ts';
export {
  measureFoods,
  type FoodAmount,
  type FoodTotals,
  type Nutrition,
} from './recipes/nutrition.ts';
export {
  hasAdjustableSalt,
  MAX_DISTORTION,
  portionRecipe,
  type Portion,
  type Scale,
} from './recipes/portion.ts';
export { RecipeError, type Problem, type ProblemCode } from './recipes/problem.ts';
export { allergensOf, dietsOf, mainProteinOf } from './recipes/recipe-facts.ts';
export * from './recipes/recipe-schema.ts';
export {
  findStructureProblems,
  parseRecipe,
  recipeSchema,
  type Recipe,
  type RecipeLine,
} from './recipes/recipe.ts';
export { renderRecipe, type RenderedIngredient, type RenderedRecipe } from './recipes/render.ts';
export {
  buildGroceryList,
  type CookedMeal,
  type GroceryLine,
  type GroceryList,
  type ShelfLifeBreach,
  type Shopping,
  type Thaw,
} from './groceries/grocery-list.ts';
export { describeGrams } from './groceries/quantities.ts';
export {
  findMealConflicts,
  findRecipeConflicts,
  type Conflict,
  type MealContents,
} from './restrictions/conflicts.ts';
export { MAX_TAG_LENGTH, readTag, type TagReading } from './restrictions/read-tag.ts';
export {
  DIETS,
  resolveRestrictions,
  type Diet,
  type RestrictionInput,
  type Restrictions,
} from './restrictions/restrictions.ts';
export type { TagKind } from './restrictions/term-meaning.ts';
export { adaptRecipe } from './substitutions/adapt-recipe.ts';
export { SALT_ID } from './recipes/step-template.ts';
export { toWords } from './vocabulary/words.ts';
export * from './pasted/index.ts';
