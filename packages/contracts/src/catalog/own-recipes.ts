import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';
import { CATALOG_LIMITS } from './limits.ts';
import {
  catalogRecipeSchema,
  draftFields,
  MAX_RECIPE_BYTES,
  RECIPE_TOO_LONG,
  recipeParamsSchema,
} from './recipe.ts';

const draftSchema = draftFields.extend({
  lines: draftFields.shape.lines.min(1, 'List at least one ingredient'),
});

const lineReadingSchema = z.object({
  text: z.string(),
  /** Only a matched line is counted. A doubtful one is matched once its food is confirmed. */
  status: z.enum(['matched', 'doubtful', 'unknown-food', 'unknown-unit', 'no-amount']),
  ingredientId: z.string().nullable(),
  /** The line as a plan will show it, such as "1½ cups whole milk". */
  readAs: z.string().nullable(),
  candidates: z.array(z.object({ ingredientId: z.string(), name: z.string() })),
  note: z.string().nullable(),
});

export type LineReading = z.infer<typeof lineReadingSchema>;

export const ownRecipeRoutes = {
  splitRecipeText: defineRoute({
    method: 'post',
    path: '/api/own-recipes/split',
    service: 'catalog',
    access: 'paid',
    summary: 'Find the name, servings, time, ingredients and steps in pasted text. Stores nothing',
    body: z.object({ text: z.string().max(CATALOG_LIMITS.textLength, RECIPE_TOO_LONG) }),
    maxBodyBytes: MAX_RECIPE_BYTES,
    reply: z.object({
      name: z.string(),
      servings: z.int().nullable(),
      minutes: z.int().nullable(),
      ingredientLines: z.array(z.string()),
      steps: z.array(z.string()),
    }),
  }),
  previewRecipe: defineRoute({
    method: 'post',
    path: '/api/own-recipes/preview',
    service: 'catalog',
    access: 'paid',
    summary: 'How each ingredient line is read, and the figures per serving. Stores nothing',
    body: draftFields.pick({ servings: true, lines: true }),
    maxBodyBytes: MAX_RECIPE_BYTES,
    reply: catalogRecipeSchema
      .pick({ cost: true, nutrition: true, allergens: true })
      .extend({ lines: z.array(lineReadingSchema) }),
  }),
  createOwnRecipe: defineRoute({
    method: 'post',
    path: '/api/own-recipes',
    service: 'catalog',
    access: 'paid',
    summary: "Keep a recipe of the user's own. Sending the same one again makes no second copy",
    body: draftSchema,
    maxBodyBytes: MAX_RECIPE_BYTES,
    reply: catalogRecipeSchema,
  }),
  updateOwnRecipe: defineRoute({
    method: 'put',
    path: '/api/own-recipes/:id',
    service: 'catalog',
    access: 'paid',
    summary: 'Rewrite an own recipe. 409 when it has changed since that revision',
    params: recipeParamsSchema,
    body: draftSchema.extend({ revision: z.int() }),
    maxBodyBytes: MAX_RECIPE_BYTES,
    reply: catalogRecipeSchema,
  }),
  deleteOwnRecipe: defineRoute({
    method: 'delete',
    path: '/api/own-recipes/:id',
    service: 'catalog',
    access: 'paid',
    summary: 'Delete an own recipe. Plans keep their copies of it',
    params: recipeParamsSchema,
    reply: okSchema,
  }),
};
