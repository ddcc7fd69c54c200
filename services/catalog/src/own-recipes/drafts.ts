import {
  draftFields,
  type DraftLine,
  type PostedRecipe,
  type RecipeDraft,
} from '@larder/contracts';
import {
  loadCatalogue,
  readIngredientLine,
  toRecipeLines,
  type PastedLine,
  type Recipe,
} from '@larder/food';
import { invalid, parseInput } from '@larder/service-kit';
import { asWritten, describeRecipe } from '../recipes/describe-recipe.ts';

const LEAVENERS = ['baking-powder', 'baking-soda', 'yeast'];
const AMOUNT_IN_STEP =
  /[\d¼-¾⅐-⅞] ?(cups?|tbsp|tsp|tablespoons?|teaspoons?|oz|ounces?|lbs?|pounds?|g|grams?|ml|eggs?|cans?)\b/i;
/** For a posted recipe that states neither. The user can correct them. */
const UNSTATED = { servings: 4, minutes: 30 };

export function readLines(lines: DraftLine[]): PastedLine[] {
  const catalogue = loadCatalogue();
  return lines.map(({ text, ingredientId }) => {
    if (ingredientId && !catalogue.has(ingredientId))
      throw invalid(`The catalogue has no ingredient "${ingredientId}".`);
    return readIngredientLine(text, catalogue, ingredientId);
  });
}

const reminderOf = (servings: number) =>
  `Amounts in these steps are for the recipe as written, which serves ${servings}. Where they differ, follow the ingredient list.`;

/** A plan scales the ingredient list, but cannot rewrite the user's own words. */
function stepsForPlans({ steps, servings }: RecipeDraft) {
  return steps.some((step) => AMOUNT_IN_STEP.test(step)) ? [reminderOf(servings), ...steps] : steps;
}

export function recipeOfDraft(id: string, draft: RecipeDraft, read = readLines(draft.lines)) {
  const { name, description, meals, cuisine, servings, minutes, keeps } = draft;
  const { lines, unmatchedLines } = toRecipeLines(read);
  return {
    ...{ id, name, description, meals, cuisine, servings, minutes, keeps, lines, unmatchedLines },
    origin: 'own',
    baking: lines.some(({ ingredientId }) => LEAVENERS.includes(ingredientId)),
    tags: [],
    steps: stepsForPlans(draft),
  } satisfies Recipe;
}

/** For an own recipe that was deleted, and is saved again from a plan's copy. */
export function draftOfRecipe(recipe: Recipe): RecipeDraft {
  const { name, description, meals, cuisine, servings, minutes, keeps } = recipe;
  const steps = recipe.steps.filter((step) => step !== reminderOf(servings));
  const lines = describeRecipe(asWritten(recipe)).ingredients.map(({ text, ingredientId }) => ({
    text,
    ingredientId,
  }));
  return { name, description, meals, cuisine, servings, minutes, keeps, steps, lines };
}

export function draftOfPosted(posted: PostedRecipe) {
  const draft = {
    name: posted.name,
    description: posted.description ?? '',
    servings: posted.servings ?? UNSTATED.servings,
    minutes: Math.ceil(posted.timeInMinutes ?? 0) || UNSTATED.minutes,
    lines: posted.ingredients
      .map((line) => (typeof line === 'string' ? { text: line } : line))
      .filter(({ text }) => text.trim()),
    steps: posted.instructions,
  };
  return parseInput(draftFields, draft, 'body');
}
