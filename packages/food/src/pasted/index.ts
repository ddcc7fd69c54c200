export { readIngredientLine, toRecipeLines, type PastedLine } from './read-line.ts';
export { splitRecipe } from './split-recipe.ts';
