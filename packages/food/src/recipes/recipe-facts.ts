import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import {
  ALLERGENS,
  INGREDIENT_DIETS,
  type Allergen,
  type IngredientDiet,
  type MainProtein,
} from '../catalogue/ingredient-schema.ts';
import { gramsOf } from '../measures/units.ts';
import type { Recipe } from './recipe.ts';

/** Below this a food is a garnish, such as a spoonful of cheese on a vegetable soup. */
const MAIN_PROTEIN_GRAMS_PER_SERVING = 3;

const ingredientsOf = (recipe: Recipe, catalogue: Catalogue) =>
  recipe.lines.map(({ ingredientId }) => requireIngredient(catalogue, ingredientId));

/** The protein food that gives the dish the most protein. */
export function mainProteinOf(recipe: Recipe, catalogue: Catalogue): MainProtein | null {
  const proteinGrams = new Map<MainProtein, number>();
  for (const line of recipe.lines) {
    const ingredient = requireIngredient(catalogue, line.ingredientId);
    const { mainProtein, per100g } = ingredient;
    if (!mainProtein) continue;
    const grams = (gramsOf(ingredient, line) * per100g.protein) / 100;
    proteinGrams.set(mainProtein, (proteinGrams.get(mainProtein) ?? 0) + grams);
  }
  const [main] = [...proteinGrams].sort((a, b) => b[1] - a[1]);
  return main && main[1] / recipe.servings >= MAIN_PROTEIN_GRAMS_PER_SERVING ? main[0] : null;
}

export function dietsOf(recipe: Recipe, catalogue: Catalogue): IngredientDiet[] {
  // Nothing can be claimed for a recipe with a line that is not understood.
  if (recipe.unmatchedLines?.length) return [];
  const ingredients = ingredientsOf(recipe, catalogue);
  return INGREDIENT_DIETS.filter((diet) => ingredients.every(({ diets }) => diets.includes(diet)));
}

export function allergensOf(recipe: Recipe, catalogue: Catalogue): Allergen[] {
  const present = new Set(ingredientsOf(recipe, catalogue).flatMap(({ allergens }) => allergens));
  return ALLERGENS.filter((allergen) => present.has(allergen));
}
