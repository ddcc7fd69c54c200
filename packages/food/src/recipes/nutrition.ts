import { requireIngredient, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';

/** Kilocalories, grams, and sodium in milligrams. */
export type Nutrition = Ingredient['per100g'];

export interface FoodAmount {
  ingredientId: string;
  grams: number;
}

interface FoodTotals {
  nutrition: Nutrition;
  produceGrams: number;
  usedCents: number;
}

export function emptyTotals(): FoodTotals {
  return {
    nutrition: { calories: 0, protein: 0, carbs: 0, fat: 0, fiber: 0, sodium: 0 },
    produceGrams: 0,
    usedCents: 0,
  };
}

export function addFood(totals: FoodTotals, ingredient: Ingredient, grams: number): void {
  const { nutrition } = totals;
  const { per100g } = ingredient;
  const hundreds = grams / 100;
  nutrition.calories += per100g.calories * hundreds;
  nutrition.protein += per100g.protein * hundreds;
  nutrition.carbs += per100g.carbs * hundreds;
  nutrition.fat += per100g.fat * hundreds;
  nutrition.fiber += per100g.fiber * hundreds;
  nutrition.sodium += per100g.sodium * hundreds;
  if (ingredient.produce) totals.produceGrams += grams;
  totals.usedCents += ingredient.centsPerGram * grams;
}

export function measureFoods(foods: readonly FoodAmount[], catalogue: Catalogue): FoodTotals {
  const totals = emptyTotals();
  for (const { ingredientId, grams } of foods) {
    addFood(totals, requireIngredient(catalogue, ingredientId), grams);
  }
  return totals;
}
