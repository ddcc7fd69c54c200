import { z } from 'zod';
import { defineRoute } from '../route.ts';

export const MAX_PANTRY_GRAMS = 100_000;
const gramsMessage = `The amount must be more than nothing and at most ${MAX_PANTRY_GRAMS / 1000} kg`;
const priceMessage = 'The price must be from $0 to $500';

const amountSchema = z
  .number(gramsMessage)
  .min(0.01, gramsMessage)
  .max(MAX_PANTRY_GRAMS, gramsMessage)
  .optional();

export const pantrySchema = z.object({
  items: z.array(
    z.object({
      ingredientId: z.string(),
      name: z.string(),
      grams: z.number(),
      /** In words, such as "2 lb". */
      amount: z.string(),
    }),
  ),
  prices: z.array(
    z.object({
      ingredientId: z.string(),
      name: z.string(),
      packageLabel: z.string(),
      price: z.number(),
    }),
  ),
});

export type Pantry = z.infer<typeof pantrySchema>;

const onIngredient = {
  service: 'planner',
  access: 'paid',
  params: z.object({ ingredientId: z.string().max(100) }),
  reply: pantrySchema,
} as const;

export const pantryRoutes = {
  getPantry: defineRoute({
    method: 'get',
    path: '/api/pantry',
    service: 'planner',
    access: 'ownPlan',
    summary: 'What the household has at home, and the prices that it has corrected',
    reply: pantrySchema,
  }),
  stockPantry: defineRoute({
    ...onIngredient,
    method: 'put',
    path: '/api/pantry/:ingredientId',
    summary: 'Set how much of a food is at home: edible grams, or an amount and a unit',
    body: z.object({
      grams: amountSchema,
      amount: amountSchema,
      /** `piece`, `cup`, `oz`, `lb` or `g` as bought, or the label of one of the food's packages. */
      unit: z.string().max(100).optional(),
    }),
  }),
  unstockPantry: defineRoute({
    ...onIngredient,
    method: 'delete',
    path: '/api/pantry/:ingredientId',
    summary: 'Take a food out of the pantry',
  }),
  correctPrice: defineRoute({
    ...onIngredient,
    method: 'put',
    path: '/api/prices/:ingredientId',
    summary: "Correct a package's price. The food's other sizes move in proportion",
    body: z.object({
      packageLabel: z.string().max(100),
      price: z.number(priceMessage).min(0, priceMessage).max(500, priceMessage),
    }),
  }),
  resetPrice: defineRoute({
    ...onIngredient,
    method: 'delete',
    path: '/api/prices/:ingredientId',
    summary: 'Go back to the national estimate',
  }),
};
