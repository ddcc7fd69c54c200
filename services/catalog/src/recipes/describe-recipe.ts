import type { CatalogRecipe, FlaggedRecipe } from '@larder/contracts';
import {
  dietsOf,
  findRecipeConflicts,
  findStructureProblems,
  loadCatalogue,
  type Recipe,
  type Restrictions,
} from '@larder/food';
import { assembleMeal, dietName } from '@larder/planning';
import type { RecipeCopy, SavedRecipe } from './recipe.store.ts';

export type Listed = RecipeCopy & Partial<SavedRecipe>;

export const asWritten = (recipe: Recipe): RecipeCopy => ({ recipe, portion: null, draft: null });

const isIncomplete = ({ lines, unmatchedLines = [] }: Recipe) =>
  lines.length === 0 || unmatchedLines.length > 0;

/** A saved copy may hold a food that the catalogue has since dropped. That line is unmatched now. */
function computable(recipe: Recipe): Recipe {
  const lost = recipe.lines.filter(
    (line) =>
      findStructureProblems({ ...recipe, lines: [line], steps: [] }, loadCatalogue()).length > 0,
  );
  if (lost.length === 0) return recipe;
  return {
    ...recipe,
    lines: recipe.lines.filter((line) => !lost.includes(line)),
    unmatchedLines: [
      ...(recipe.unmatchedLines ?? []),
      ...lost.map(({ amount, unit, ingredientId }) => `${amount} ${unit} ${ingredientId}`),
    ],
  };
}

/** Every figure is computed on reading, by the code that computes a plan's meals. */
export function describeRecipe(listed: Listed): CatalogRecipe {
  const { portion, draft, dbId = null, revision = 0, mark } = listed;
  const catalogue = loadCatalogue();
  const recipe = computable(listed.recipe);
  const { people, batch, salt } = portion ?? { people: recipe.servings, batch: 1, salt: 1 };
  const [meal] = assembleMeal(
    { day: 0, meal: 'dinner', recipe, batch, salt, leftoverShare: 0, locked: false },
    people,
    catalogue,
  );
  if (!meal) throw new Error('A recipe gave no meal');
  const { id, name, description, cuisine, timeInMinutes, servings, tags, origin } = meal;
  const { cost, nutrition, allergens, ingredients } = meal;
  return {
    ...{ id, dbId, name, description, cuisine, timeInMinutes, servings, tags, origin },
    ...{ cost, nutrition, allergens, ingredients },
    instructions: draft?.steps ?? meal.instructions,
    favorite: mark === 'favorite',
    neverAgain: mark === 'neverAgain',
    diets: isIncomplete(recipe) ? [] : dietsOf(recipe, catalogue),
    incomplete: isIncomplete(recipe),
    unmatchedLines: recipe.unmatchedLines ?? [],
    draft: draft && { ...draft, revision },
  };
}

export function flagRecipe(listed: Listed, restrictions: Restrictions): FlaggedRecipe {
  const conflicts = findRecipeConflicts(listed.recipe, restrictions);
  const messages = (kind: 'allergy' | 'diet', ending: (rule: string) => string) =>
    conflicts
      .filter((conflict) => conflict.kind === kind)
      .map(
        ({ food, ingredientId, rule }) =>
          `${ingredientId ? 'Contains' : 'Mentions'} ${food}, which ${ending(rule)}.`,
      );
  return {
    ...describeRecipe(listed),
    allergyConflicts: messages('allergy', (rule) => `conflicts with your allergy "${rule}"`),
    dietConflicts: messages('diet', (rule) => `is not ${dietName(rule)}`),
  };
}
