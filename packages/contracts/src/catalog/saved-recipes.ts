import { z } from 'zod';
import { planRequestFields } from '../plans/plan-request.ts';
import { planIdSchema } from '../plans/plan-routes.ts';
import { defineRoute } from '../route.ts';
import { CATALOG_LIMITS } from './limits.ts';
import {
  draftFields,
  flaggedRecipeSchema,
  MAX_RECIPE_BYTES,
  recipeMarkSchema,
  recipeMealSchema,
  recipeNameSchema,
  recipeParamsSchema,
} from './recipe.ts';

const foodRulesSchema = planRequestFields.pick({
  allergies: true,
  keepUnchecked: true,
  dietaryRestrictions: true,
});

const searchSchema = z.object({
  q: z
    .string()
    .trim()
    .max(
      CATALOG_LIMITS.searchLength,
      `A search may have at most ${CATALOG_LIMITS.searchLength} characters`,
    )
    .default(''),
  meal: recipeMealSchema.optional(),
  among: z.enum(['all', 'own', 'neverAgain']).default('all'),
  offset: z.coerce.number().int().min(0).default(0),
});

const searchResultSchema = z.object({
  recipes: z.array(flaggedRecipeSchema),
  total: z.int(),
  nextOffset: z.int().nullable(),
});

const recipeKeySchema = z.union([z.string().max(200), z.int().transform(String)]);

const postedRecipeSchema = z.object({
  id: recipeKeySchema.optional(),
  dbId: recipeParamsSchema.shape.id.nullish(),
  /** The plan that shows the recipe. Left out, recent plans are searched; null searches none. */
  planId: planIdSchema.nullish(),
  slotId: z.string().max(40).optional(),
  name: recipeNameSchema('Invalid recipe data'),
  favorite: z.boolean().optional(),
  neverAgain: z.boolean().optional(),
  // The rest is read only for a recipe that Larder does not know, which becomes the user's own.
  description: z.string().nullish(),
  servings: draftFields.shape.servings.optional(),
  timeInMinutes: z.number().nullish(),
  ingredients: z.array(z.union([z.string(), z.object({ text: z.string() })])).default([]),
  instructions: z.array(z.string()).default([]),
});

/** A recipe in the form of the food package, and the amount of it that a plan served. */
const plannedRecipeSchema = z.object({
  recipe: z.unknown(),
  portion: z.object({ people: z.int(), batch: z.number(), salt: z.number() }),
});

export type FoodRules = z.infer<typeof foodRulesSchema>;
export type RecipeSearch = z.infer<typeof searchSchema>;
export type PostedRecipe = z.infer<typeof postedRecipeSchema>;
export type PlannedRecipe = z.infer<typeof plannedRecipeSchema>;

export const savedRecipeRoutes = {
  searchRecipes: defineRoute({
    method: 'get',
    path: '/api/recipes',
    service: 'gateway',
    access: 'paid',
    summary: "Search the library and the user's recipes, a page at a time",
    query: searchSchema,
    reply: searchResultSchema,
  }),
  saveRecipe: defineRoute({
    method: 'post',
    path: '/api/recipes',
    service: 'gateway',
    access: 'paid',
    summary: 'Save a recipe, as a favourite or a never-again if asked. Posted figures are ignored',
    body: postedRecipeSchema,
    maxBodyBytes: MAX_RECIPE_BYTES,
    reply: flaggedRecipeSchema,
  }),
  listFavoriteRecipes: defineRoute({
    method: 'get',
    path: '/api/recipes/favorites',
    service: 'gateway',
    access: 'paid',
    summary: 'The favourite recipes, the latest first',
    reply: z.array(flaggedRecipeSchema),
  }),
  listRecipeMarks: defineRoute({
    method: 'get',
    path: '/api/recipes/marks',
    service: 'catalog',
    access: 'paid',
    summary: 'Which recipes are saved, and which of those are favourites or never-agains',
    reply: z.array(recipeMarkSchema),
  }),
  setRecipeFavorite: defineRoute({
    method: 'post',
    path: '/api/recipes/:id/favorite',
    service: 'catalog',
    access: 'paid',
    summary: 'Make a saved recipe a favourite, or no longer one',
    params: recipeParamsSchema,
    body: z.object({ favorite: z.boolean() }),
    reply: recipeMarkSchema,
  }),
  setRecipeNeverAgain: defineRoute({
    method: 'post',
    path: '/api/recipes/:id/never-again',
    service: 'catalog',
    access: 'paid',
    summary: 'Keep a saved recipe out of new plans, or allow it again',
    params: recipeParamsSchema,
    body: z.object({ neverAgain: z.boolean() }),
    reply: recipeMarkSchema,
  }),
  findRecipes: defineRoute({
    method: 'post',
    path: '/internal/recipes/search',
    service: 'catalog',
    access: 'internalUser',
    summary: "Search recipes, and flag them by the household's rules",
    body: z.object({ search: searchSchema, rules: foodRulesSchema }),
    reply: searchResultSchema,
  }),
  findFavoriteRecipes: defineRoute({
    method: 'post',
    path: '/internal/recipes/favorites',
    service: 'catalog',
    access: 'internalUser',
    summary: "The favourite recipes, flagged by the household's rules",
    body: z.object({ rules: foodRulesSchema }),
    reply: z.array(flaggedRecipeSchema),
  }),
  storeRecipe: defineRoute({
    method: 'post',
    path: '/internal/recipes',
    service: 'catalog',
    access: 'internalUser',
    summary: "Save a recipe from the planner's copy, the library or the posted text",
    body: z.object({
      posted: postedRecipeSchema,
      planned: plannedRecipeSchema.nullable(),
      rules: foodRulesSchema,
    }),
    maxBodyBytes: 2 * MAX_RECIPE_BYTES,
    reply: flaggedRecipeSchema,
  }),
  findPlannedRecipe: defineRoute({
    method: 'post',
    path: '/internal/plans/recipe',
    service: 'planner',
    access: 'internalUser',
    summary: "A recipe as one of the user's plans holds it, or null",
    body: z.object({
      recipeId: recipeKeySchema,
      planId: planIdSchema.optional(),
      slotId: z.string().optional(),
    }),
    reply: plannedRecipeSchema.nullable(),
  }),
};
