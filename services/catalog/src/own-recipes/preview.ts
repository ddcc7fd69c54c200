import { draftFields, type LineReading, type RecipeDraft } from '@larder/contracts';
import { formatFood, loadCatalogue, type PastedLine } from '@larder/food';
import { asWritten, describeRecipe } from '../recipes/describe-recipe.ts';
import { readLines, recipeOfDraft } from './drafts.ts';

function toReading({ text, status, ingredientId, measure, candidates, note }: PastedLine) {
  const food = loadCatalogue().get(ingredientId ?? '');
  const readAs = food && measure ? formatFood(food, measure, food.name) : null;
  return { text, status, ingredientId, readAs, candidates, note } satisfies LineReading;
}

export function previewRecipe(unsaved: Pick<RecipeDraft, 'servings' | 'lines'>) {
  const read = readLines(unsaved.lines);
  const draft = draftFields.parse({ ...unsaved, name: 'Preview', minutes: 1 });
  const { cost, nutrition, allergens } = describeRecipe(asWritten(recipeOfDraft('', draft, read)));
  return { cost, nutrition, allergens, lines: read.map(toReading) };
}
