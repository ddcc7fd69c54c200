import { z } from 'zod';
import { defineRoute, idSchema } from '../route.ts';
import { nutritionSchema, planSchema, tagReadingSchema } from './plan.ts';
import { foodTagsSchema, planRequestFields } from './plan-request.ts';

export const planIdSchema = idSchema('Invalid meal plan ID');
export const planParamsSchema = z.object({ id: planIdSchema });

export const ingredientSummarySchema = z.object({
  id: z.string(),
  name: z.string(),
  usdaId: z.string().nullable(),
  per100g: nutritionSchema,
  allergens: z.array(z.string()),
  gramsPerCup: z.number().nullable(),
  piece: z.object({ one: z.string(), many: z.string(), grams: z.number() }).nullable(),
  /** Edible weights. */
  packages: z.array(z.object({ label: z.string(), grams: z.number(), price: z.number() })),
});

export type IngredientSummary = z.infer<typeof ingredientSummarySchema>;

export const planRoutes = {
  getPlan: defineRoute({
    method: 'get',
    path: '/api/meal-plans/:id',
    service: 'planner',
    access: 'ownPlan',
    summary: 'A stored plan',
    params: planParamsSchema,
    reply: planSchema,
  }),
  getPreferences: defineRoute({
    method: 'get',
    path: '/api/preferences',
    service: 'planner',
    access: 'ownPlan',
    summary: 'The preferences of the last request and the latest plan; each is null the first time',
    reply: z.object({
      preferences: planRequestFields.nullable(),
      latestPlanId: z.int().nullable(),
    }),
  }),
  readFoodTags: defineRoute({
    method: 'post',
    path: '/api/food-tags/read',
    service: 'planner',
    access: 'user',
    summary: 'What allergy or dislike tags are taken to mean. A POST, to keep them out of URLs',
    body: z.object({
      kind: z.enum(['allergy', 'dislike']).default('allergy'),
      tags: foodTagsSchema,
      keepUnchecked: foodTagsSchema,
    }),
    reply: z.array(tagReadingSchema),
  }),
  listIngredients: defineRoute({
    method: 'get',
    path: '/api/ingredients',
    service: 'planner',
    access: 'public',
    summary: 'The ingredient catalogue',
    reply: z.array(ingredientSummarySchema),
  }),
};
