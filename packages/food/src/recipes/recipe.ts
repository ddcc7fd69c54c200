import { z } from 'zod';
import type { Catalogue } from '../catalogue/catalogue.ts';
import { gramsPerUnit } from '../measures/units.ts';
import { RecipeError, type Problem } from './problem.ts';
import { CUISINES, LINE_PATTERN, MEAL_TYPES, recipeRecordSchema, UNITS } from './recipe-schema.ts';
import { keysIn } from './step-template.ts';

const recipeLineSchema = z.object({
  /** What the steps call this line. It stays when the ingredient is substituted. */
  key: z.string().min(1),
  ingredientId: z.string().min(1),
  amount: z.number().positive(),
  unit: z.enum(UNITS),
  preparation: z.string().optional(),
});

/** A recipe ready for computing, whoever wrote it. */
export const recipeSchema = z.object({
  id: z.string().min(1),
  origin: z.enum(['library', 'ai', 'own']),
  name: z.string().min(1),
  description: z.string(),
  meals: z.array(z.enum(MEAL_TYPES)),
  cuisine: z.enum(CUISINES).nullable(),
  servings: z.int().positive(),
  minutes: z.int().nonnegative(),
  keeps: z.boolean(),
  baking: z.boolean(),
  tags: z.array(z.string()),
  lines: z.array(recipeLineSchema),
  /** Templates, except in a user's own recipe, whose steps are plain text. */
  steps: z.array(z.string()),
  /** Lines of a user's own recipe that match no ingredient, which leave it incomplete. */
  unmatchedLines: z.array(z.string()).optional(),
});

export type RecipeLine = z.infer<typeof recipeLineSchema>;
export type Recipe = z.infer<typeof recipeSchema>;

function parseAmount(text: string): number {
  return text.split(' ').reduce((sum, part) => {
    const [numerator, denominator = 1] = part.split('/');
    return sum + Number(numerator) / Number(denominator);
  }, 0);
}

function parseLine(text: string): RecipeLine {
  const {
    amount = '',
    unit,
    key = '',
    id = '',
    preparation,
  } = LINE_PATTERN.exec(text)?.groups ?? {};
  return {
    key,
    ingredientId: id,
    amount: parseAmount(amount),
    unit: z.enum(UNITS).parse(unit),
    ...(preparation && { preparation }),
  };
}

function findLineProblem(line: RecipeLine, catalogue: Catalogue): Problem | undefined {
  const ingredient = catalogue.get(line.ingredientId);
  if (!ingredient) {
    return { code: 'unknown-ingredient', message: `"${line.ingredientId}" is no ingredient.` };
  }
  if (!(line.amount > 0 && Number.isFinite(line.amount))) {
    return { code: 'implausible-amount', message: `"${line.key}" needs an amount above zero.` };
  }
  if (gramsPerUnit(ingredient, line.unit) === undefined) {
    const units = UNITS.filter((unit) => gramsPerUnit(ingredient, unit)).join(', ');
    return {
      code: 'unknown-unit',
      message: `"${line.ingredientId}" is not measured by the ${line.unit}; use ${units}.`,
    };
  }
  return undefined;
}

/** What would keep a recipe from being computed or shown. */
export function findStructureProblems(recipe: Recipe, catalogue: Catalogue): Problem[] {
  const problems: Problem[] = [];
  const keys = new Set<string>();
  for (const line of recipe.lines) {
    const problem = findLineProblem(line, catalogue);
    if (problem) problems.push(problem);
    if (keys.has(line.key)) {
      problems.push({
        code: 'repeated-ingredient',
        message: `"${line.key}" is listed twice; add the amounts or label each use with #.`,
      });
    }
    keys.add(line.key);
  }
  if (recipe.origin === 'own') return problems;
  for (const key of new Set(recipe.steps.flatMap(keysIn))) {
    if (!keys.has(key)) {
      problems.push({ code: 'unknown-placeholder', message: `{${key}} is not in the list.` });
    }
  }
  return problems;
}

/** Makes a recipe from a data file's record or a model's reply, or throws a RecipeError. */
export function parseRecipe(
  record: unknown,
  catalogue: Catalogue,
  origin: Recipe['origin'] = 'library',
): Recipe {
  const parsed = recipeRecordSchema.safeParse(record, { reportInput: true });
  if (!parsed.success) {
    throw new RecipeError(
      parsed.error.issues.map(({ path, message, input }) => ({
        code: 'invalid-shape',
        message:
          path[0] === 'ingredients' && typeof input === 'string'
            ? `"${input.slice(0, 80)}" is not "amount unit id", with a unit of ${UNITS.join(', ')}.`
            : `${path.join('.') || 'recipe'}: ${message}.`,
      })),
    );
  }
  const { ingredients, ...fields } = parsed.data;
  const recipe = { ...fields, origin, lines: ingredients.map(parseLine) };
  const problems = findStructureProblems(recipe, catalogue);
  if (problems.length > 0) throw new RecipeError(problems);
  return recipe;
}
