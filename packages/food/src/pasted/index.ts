export {
  readIngredientLine,
  readPastedRecipe,
  toRecipeLines,
  type PastedLine,
  type PastedRecipe,
} from './read-pasted.ts';
export { splitRecipe } from './split-recipe.ts';
