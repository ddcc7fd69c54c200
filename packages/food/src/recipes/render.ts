import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { formatFood } from '../measures/format-measure.ts';
import { portionRecipe, scaleLine, type Portion, type Scale } from './portion.ts';
import type { Recipe } from './recipe.ts';
import { fillPlaceholders, keysIn, resolveSaltClauses } from './step-template.ts';

interface RenderedIngredient {
  ingredientId: string;
  name: string;
  text: string;
  grams: number;
}

interface RenderedRecipe extends Portion {
  ingredients: RenderedIngredient[];
  instructions: string[];
}

interface Wording {
  name: string;
  withAmount: string;
}

function tidy(step: string): string {
  const text = step
    .replace(/\s+/g, ' ')
    .replace(/ (?=[,.;])/g, '')
    .trim();
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function renderSteps(recipe: Recipe, wordings: ReadonlyMap<string, Wording>): string[] {
  if (recipe.origin === 'own') return recipe.steps;
  return recipe.steps
    .map((step) =>
      resolveSaltClauses(step, (clause) => keysIn(clause).every((key) => wordings.has(key))),
    )
    .map((step) =>
      fillPlaceholders(
        step,
        (key, withAmount) => wordings.get(key)?.[withAmount ? 'withAmount' : 'name'] ?? key,
      ),
    )
    .map(tidy)
    .filter((step) => /\p{L}/u.test(step));
}

/** The recipe as the cook reads it. Its figures are those of `portionRecipe`. */
export function renderRecipe(recipe: Recipe, scale: Scale, catalogue: Catalogue): RenderedRecipe {
  const portion = portionRecipe(recipe, scale, catalogue);
  const ingredients: RenderedIngredient[] = [];
  const wordings = new Map<string, Wording>();
  for (const [index, line] of recipe.lines.entries()) {
    const ingredient = requireIngredient(catalogue, line.ingredientId);
    const measure = scaleLine(recipe, line, ingredient, scale);
    if (!measure) continue;
    const food = formatFood(ingredient, measure, ingredient.name);
    ingredients.push({
      ingredientId: ingredient.id,
      name: ingredient.name,
      text: line.preparation ? `${food}, ${line.preparation}` : food,
      grams: portion.grams[index] ?? 0,
    });
    wordings.set(line.key, {
      name: ingredient.shortName,
      withAmount: formatFood(ingredient, measure, ingredient.shortName).replace(
        /^1 pinch/,
        'a pinch of',
      ),
    });
  }
  return { ...portion, ingredients, instructions: renderSteps(recipe, wordings) };
}

/** Everything that a reader of the recipe sees, apart from the ingredients' own names. */
export function textsOf(recipe: Recipe, catalogue: Catalogue): string[] {
  const wordings = new Map(
    recipe.lines.map(({ key, ingredientId }) => {
      const name = catalogue.get(ingredientId)?.shortName ?? ingredientId;
      // The comma stands in for the amount, which keeps a name apart from the word before it.
      return [key, { name, withAmount: `, ${name}` }];
    }),
  );
  return [
    recipe.name,
    recipe.description,
    ...recipe.tags,
    ...recipe.lines.flatMap(({ preparation }) => preparation ?? []),
    ...(recipe.unmatchedLines ?? []),
    ...renderSteps(recipe, wordings),
  ];
}
