import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { getOrCompute } from '../get-or-compute.ts';
import { gramsOf, gramsPerUnit } from '../measures/units.ts';
import type { Recipe, RecipeLine } from '../recipes/recipe.ts';
import { fillPlaceholders, keysIn } from '../recipes/step-template.ts';
import { findRecipeConflicts } from '../restrictions/conflicts.ts';
import type { Restrictions } from '../restrictions/restrictions.ts';
import { lexiconOf } from '../vocabulary/lexicon.ts';
import { toKey } from '../vocabulary/words.ts';
import { renameFoods } from './rename-food.ts';
import { SUBSTITUTIONS, type Substitution } from './substitution.ts';

interface Swap {
  line: RecipeLine;
  substitution: Substitution;
}

const SUBSTITUTIONS_OF = new Map<string, Substitution[]>();
for (const substitution of SUBSTITUTIONS) {
  for (const id of substitution.from)
    getOrCompute(SUBSTITUTIONS_OF, id, () => []).push(substitution);
}

function changeVerbs(step: string, { line, substitution }: Swap): string {
  return step.replace(
    /\b(\w+)( (?:half )?(?:the )?(?:rest of the |remaining )?\{\+?([^{}]*)\})/g,
    (whole, verb: string, rest: string, key: string) => {
      const change = Object.entries(substitution.verbs).find(([old]) => old === verb);
      return change && key === line.key ? change[1] + rest : whole;
    },
  );
}

function suits(recipe: Recipe, swap: Swap): boolean {
  const { inBakes, unless } = swap.substitution;
  if (recipe.baking && !inBakes) return false;
  if (!unless) return true;
  const sentences = recipe.steps
    .flatMap((step) => changeVerbs(step, swap).split('. '))
    .filter((sentence) => keysIn(sentence).includes(swap.line.key))
    .map((sentence) => fillPlaceholders(sentence, () => ''));
  return !unless.test([recipe.name, swap.line.preparation, ...sentences].join('\n'));
}

function swapLine({ line, substitution }: Swap, catalogue: Catalogue): RecipeLine {
  const { to, factor } = substitution;
  const substitute = requireIngredient(catalogue, to);
  if (gramsPerUnit(substitute, line.unit)) {
    return { ...line, ingredientId: to, amount: line.amount * factor };
  }
  const grams = gramsOf(requireIngredient(catalogue, line.ingredientId), line) * factor;
  return {
    ...line,
    ingredientId: to,
    amount: grams / (gramsPerUnit(substitute, 'oz') ?? 1),
    unit: 'oz',
  };
}

function newNamesFor({ line, substitution }: Swap, catalogue: Catalogue): [string, string][] {
  // A low-sodium twin is the same food, and only the ingredient line and the list tell them apart.
  if (substitution.lowersSodium) return [];
  const { name, shortName } = requireIngredient(catalogue, line.ingredientId);
  const newName = requireIngredient(catalogue, substitution.to).shortName;
  const renames: [string, string][] = [
    [name, newName],
    [shortName, newName],
    ...Object.entries(substitution.words),
  ];
  return renames.map(([old, text]) => [toKey(old), text]);
}

function applySwaps(recipe: Recipe, swaps: readonly Swap[], catalogue: Catalogue): Recipe {
  const newNames = new Map(swaps.flatMap((swap) => newNamesFor(swap, catalogue)));
  const rename = (text: string, casing: 'title' | 'sentence' = 'sentence') =>
    newNames.size > 0 ? renameFoods(text, newNames, lexiconOf(catalogue), casing) : text;
  return {
    ...recipe,
    name: rename(recipe.name, 'title'),
    description: rename(recipe.description),
    tags: recipe.tags.map((tag) => rename(tag)),
    steps: recipe.steps.map((step) => rename(swaps.reduce(changeVerbs, step))),
    lines: recipe.lines.map((line) => {
      const swap = swaps.find((candidate) => candidate.line === line);
      return swap ? swapLine(swap, catalogue) : line;
    }),
  };
}

const variants = new WeakMap<Recipe, Map<string, Recipe>>();

/** Households share variants, and with them the work of reading each variant's text. */
function variantOf(recipe: Recipe, swaps: readonly Swap[], catalogue: Catalogue): Recipe {
  if (swaps.length === 0) return recipe;
  const key = swaps.map(({ line, substitution }) => `${line.key}>${substitution.to}`).join();
  const known = getOrCompute(variants, recipe, () => new Map());
  return getOrCompute(known, key, () => applySwaps(recipe, swaps, catalogue));
}

function findSwap(
  recipe: Recipe,
  line: RecipeLine,
  { forbiddenIds, catalogue }: Restrictions,
  lowersSodium: boolean,
): Swap | undefined {
  // The steps of a user's own recipe are plain text, which a substitution could not follow.
  if (recipe.origin === 'own') return undefined;
  const substitution = SUBSTITUTIONS_OF.get(line.ingredientId)?.find(
    (candidate) =>
      candidate.lowersSodium === lowersSodium &&
      catalogue.has(candidate.to) &&
      !forbiddenIds.has(candidate.to) &&
      suits(recipe, { line, substitution: candidate }),
  );
  return substitution && { line, substitution };
}

/** The recipe as this household may cook it, or null when no substitution makes it safe. */
export function adaptRecipe(
  recipe: Recipe,
  restrictions: Restrictions,
  { lowSodium }: { lowSodium: boolean },
): Recipe | null {
  const { forbiddenIds, catalogue } = restrictions;
  const swaps: Swap[] = [];
  for (const line of recipe.lines) {
    if (!forbiddenIds.has(line.ingredientId)) continue;
    const swap = findSwap(recipe, line, restrictions, false);
    if (!swap) return null;
    swaps.push(swap);
  }
  const safe = variantOf(recipe, swaps, catalogue);
  const sodiumSwaps = lowSodium
    ? safe.lines.flatMap((line) => findSwap(safe, line, restrictions, true) ?? [])
    : [];
  const adapted = variantOf(safe, sodiumSwaps, catalogue);
  return findRecipeConflicts(adapted, restrictions).length === 0 ? adapted : null;
}
