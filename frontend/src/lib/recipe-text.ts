import type { Meal, Nutrition } from '@larder/contracts';
import { shownIngredients } from '@larder/contracts/shown-ingredients';
import { today } from './calendar.ts';
import { saveFile } from './download.ts';
import { countOf, formatDollars, formatNumber } from './format.ts';

export const NUTRIENTS: { key: keyof Nutrition; label: string; unit: string }[] = [
  { key: 'calories', label: 'Calories', unit: 'kcal' },
  { key: 'protein', label: 'Protein', unit: 'g' },
  { key: 'carbs', label: 'Carbs', unit: 'g' },
  { key: 'fat', label: 'Fat', unit: 'g' },
  { key: 'fiber', label: 'Fiber', unit: 'g' },
  { key: 'sodium', label: 'Sodium', unit: 'mg' },
];

export type ShownRecipe = Pick<
  Meal,
  'name' | 'description' | 'timeInMinutes' | 'servings' | 'cost' | 'nutrition' | 'instructions'
> & {
  ingredients: { text: string }[];
  allergens?: string[];
  leftoverOf?: string | null;
};

const recipeText = (recipe: ShownRecipe) =>
  [
    recipe.name,
    recipe.description,
    '',
    `${countOf(recipe.servings, 'serving')}, ${countOf(recipe.timeInMinutes, 'minute')}, about ${formatDollars(recipe.cost)} a serving`,
    '',
    'Ingredients',
    ...shownIngredients(recipe).map((text) => `- ${text}`),
    '',
    'Instructions',
    ...recipe.instructions.map((step, index) => `${index + 1}. ${step}`),
    '',
    'Per serving',
    ...NUTRIENTS.map(
      ({ key, label, unit }) => `${label}: ${formatNumber(recipe.nutrition[key])} ${unit}`,
    ),
    ...(recipe.allergens?.length ? ['', `Contains: ${recipe.allergens.join(', ')}`] : []),
    '',
  ].join('\n');

export function downloadRecipe(recipe: ShownRecipe) {
  const words = recipe.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['recipe'];
  const content = new Blob([recipeText(recipe)], { type: 'text/plain;charset=utf-8' });
  saveFile(content, `${words.join('-').slice(0, 80)}-${today()}.txt`);
}
