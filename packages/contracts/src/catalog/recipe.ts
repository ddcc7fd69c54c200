import { z } from 'zod';
import { CUISINES } from '../plans/plan-options.ts';
import { mealSchema } from '../plans/plan.ts';
import { idSchema } from '../route.ts';
import { CATALOG_LIMITS as LIMITS } from './limits.ts';

export const MAX_RECIPE_BYTES = 256 * 1024;

export const recipeMealSchema = z.enum(['breakfast', 'lunch', 'dinner', 'snack']);
export const recipeParamsSchema = z.object({ id: idSchema('Invalid recipe ID') });

export const RECIPE_TOO_LONG = `A recipe can have up to ${LIMITS.textLength.toLocaleString('en-US')} characters`;

const between = (what: string, max: number) => {
  const message = `${what} must be a whole number from 1 to ${max}`;
  return z.int(message).min(1, message).max(max, message);
};

export const recipeNameSchema = (missing: string) =>
  z
    .string(missing)
    .trim()
    .min(1, missing)
    .max(LIMITS.nameLength, `A name may have at most ${LIMITS.nameLength} characters`);

const draftLineSchema = z.object({
  text: z.string().trim().min(1, 'An ingredient line is empty').max(LIMITS.textLength),
  /** The food that the user chose or confirmed for this line. */
  ingredientId: z.string().max(100).optional(),
});

/** A recipe of the user's own, as they wrote it. It holds no figure that could be computed. */
export const draftFields = z.object({
  name: recipeNameSchema('Give the recipe a name'),
  description: z
    .string()
    .trim()
    .max(
      LIMITS.descriptionLength,
      `A description may have at most ${LIMITS.descriptionLength} characters`,
    )
    .default(''),
  meals: z
    .array(recipeMealSchema)
    .min(1, 'Choose at least one meal')
    .overwrite((meals) => [...new Set(meals)])
    .default(['lunch', 'dinner']),
  cuisine: z.enum(CUISINES).nullable().default(null),
  servings: between('Servings', LIMITS.servings),
  minutes: between('The time in minutes', LIMITS.minutes),
  /** Still good the next day, so it can be a leftover lunch. */
  keeps: z.boolean().default(false),
  lines: z
    .array(draftLineSchema)
    .max(LIMITS.lines, `A recipe can have up to ${LIMITS.lines} ingredients`)
    .refine(
      (lines) => lines.reduce((sum, { text }) => sum + text.length, 0) <= LIMITS.textLength,
      RECIPE_TOO_LONG,
    ),
  steps: z
    .array(z.string().trim())
    .overwrite((steps) => steps.filter(Boolean))
    .max(LIMITS.steps, `A recipe can have up to ${LIMITS.steps} steps`)
    .refine((steps) => steps.join('').length <= LIMITS.textLength, RECIPE_TOO_LONG)
    .default([]),
});

export const recipeMarkSchema = z.object({
  dbId: z.int(),
  id: z.string(),
  favorite: z.boolean(),
  neverAgain: z.boolean(),
});

export const catalogRecipeSchema = mealSchema
  .omit({ slotId: true, leftoverOf: true, leftoverFor: true, locked: true })
  .extend({
    ...recipeMarkSchema.shape,
    /** Null until the recipe is saved. */
    dbId: z.int().nullable(),
    diets: z.array(z.string()),
    /** Its figures and allergens leave out the unmatched lines, and it is not planned. */
    incomplete: z.boolean(),
    unmatchedLines: z.array(z.string()),
    /** On a recipe of the user's own: what to edit, and the revision to send back with it. */
    draft: draftFields.extend({ revision: z.int() }).nullable(),
  });

/** A recipe with its conflicts with the household's allergies and diets as they are today. */
export const flaggedRecipeSchema = catalogRecipeSchema.extend({
  allergyConflicts: z.array(z.string()),
  dietConflicts: z.array(z.string()),
});

export type DraftLine = z.infer<typeof draftLineSchema>;
export type RecipeDraft = z.infer<typeof draftFields>;
export type RecipeMark = z.infer<typeof recipeMarkSchema>;
export type CatalogRecipe = z.infer<typeof catalogRecipeSchema>;
export type FlaggedRecipe = z.infer<typeof flaggedRecipeSchema>;
