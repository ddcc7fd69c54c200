import { requireIngredient, type Catalogue, type Ingredient } from '../catalogue/catalogue.ts';
import { gramsOf } from '../measures/units.ts';
import { lintWording } from './lint-wording.ts';
import { measureFoods } from './nutrition.ts';
import type { Problem } from './problem.ts';
import { findStructureProblems, type Recipe } from './recipe.ts';
import { SALT_ID } from './step-template.ts';

const CALORIES_PER_SERVING = {
  breakfast: [200, 900],
  lunch: [300, 1100],
  dinner: [350, 1250],
  snack: [70, 400],
} as const;

const MAX_MINUTES = 24 * 60;

function maxGramsPerServing(ingredient: Ingredient): number {
  if (ingredient.id === SALT_ID) return 4;
  if (ingredient.per100g.calories > 700) return 45;
  if (ingredient.staple) return ingredient.section === 'Baking & Spices' ? 12 : 45;
  if (ingredient.per100g.calories > 300) return 200;
  return ingredient.per100g.calories > 20 ? 550 : 1000;
}

function lintAmounts(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const problems: Problem[] = [];
  const servingFoods = recipe.lines.map((line) => {
    const ingredient = requireIngredient(catalogue, line.ingredientId);
    const grams = gramsOf(ingredient, line) / recipe.servings;
    if (grams > maxGramsPerServing(ingredient)) {
      problems.push({
        code: 'implausible-amount',
        message: `${Math.round(grams)} g of ${ingredient.name} is too much for one serving.`,
      });
    }
    return { ingredientId: ingredient.id, grams };
  });
  const calories = Math.round(measureFoods(servingFoods, catalogue).nutrition.calories);
  for (const meal of recipe.meals) {
    const [least, most] = CALORIES_PER_SERVING[meal];
    if (calories < least || calories > most) {
      problems.push({
        code: 'implausible-calories',
        message: `A ${meal} has ${least} to ${most} kcal a serving; this has ${calories}.`,
      });
    }
  }
  return problems;
}

function lintTime({ steps, minutes }: Recipe): Problem[] {
  const text = steps.join(' ');
  const waits = Array.from(
    text.matchAll(/(?<![\d/])(\d{1,3})(?:(?: to |[-–])\d{1,3})? (minute|hour)/g),
    ([, amount, unit]) => Number(amount) * (unit === 'hour' ? 60 : 1),
  );
  const longest = Math.max(/\bovernight\b/i.test(text) ? 6 * 60 : 0, ...waits);
  if (longest <= minutes && minutes <= MAX_MINUTES) return [];
  const message =
    minutes > MAX_MINUTES
      ? 'The recipe takes more than a day.'
      : `A step takes ${longest} minutes, but the recipe claims ${minutes} in all.`;
  return [{ code: 'implausible-time', message }];
}

function safeFahrenheit({ section, name, families, shelfLife }: Ingredient): number | undefined {
  const isRaw = section === 'Meat & Seafood' && shelfLife.unopenedDays <= 5;
  if (!isRaw || /cooked|smoked|deli|rotisserie|\bham\b/i.test(name)) return undefined;
  if (families.includes('poultry')) return 165;
  if (!families.includes('mammal-meat')) return undefined;
  return /ground|sausage/i.test(name) ? 160 : 145;
}

function lintDoneness(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const needed = Math.max(
    ...recipe.lines.map(
      ({ ingredientId }) => safeFahrenheit(requireIngredient(catalogue, ingredientId)) ?? 0,
    ),
  );
  const stated = Array.from(recipe.steps.join(' ').matchAll(/(\d{3}) ?°\s?F/g), ([, degrees]) =>
    Number(degrees),
  );
  if (needed <= 0 || stated.some((degrees) => degrees >= needed && degrees <= 210)) return [];
  return [
    {
      code: 'missing-safe-temperature',
      message: `A step must say that the meat reaches ${needed}°F.`,
    },
  ];
}

/** What is wrong with a library or model-written recipe. An empty list passes it. */
export function lintRecipe(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const structural = findStructureProblems(recipe, catalogue);
  if (structural.length > 0) return structural;
  return [
    ...lintWording(recipe, catalogue),
    ...lintAmounts(recipe, catalogue),
    ...lintTime(recipe),
    ...lintDoneness(recipe, catalogue),
  ];
}
