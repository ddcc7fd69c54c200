import { z } from 'zod';
import { planSummarySchema } from '../plans/history.ts';
import { planIdSchema, planParamsSchema } from '../plans/plan-routes.ts';
import { planSchema } from '../plans/plan.ts';
import { defineRoute, idSchema } from '../route.ts';
import { WHOLE_PLANS_PER_PAGE } from './limits.ts';

const pageSchema = z.object({ before: idSchema('Invalid page').optional() });
const statusSchema = z.object({ isFavorited: z.boolean() });

export const favoritePlanRoutes = {
  listFavoritePlanCards: defineRoute({
    method: 'get',
    path: '/api/favorites',
    service: 'gateway',
    access: 'paid',
    summary: 'Summaries of the favourite plans, the latest first, a page at a time',
    query: pageSchema,
    reply: z.object({ plans: z.array(planSummarySchema), nextBefore: z.int().nullable() }),
  }),
  listFavoritePlans: defineRoute({
    method: 'get',
    path: '/api/favorites/meal-plans',
    service: 'gateway',
    access: 'paid',
    summary: `The favourite plans, whole. Past ${WHOLE_PLANS_PER_PAGE}, a Link header leads to the next page`,
    query: pageSchema,
    reply: z.array(planSchema),
  }),
  addFavoritePlan: defineRoute({
    method: 'post',
    path: '/api/favorites',
    service: 'gateway',
    access: 'paid',
    summary: 'Make a plan a favourite',
    body: z.object({ mealPlanId: planIdSchema }),
    reply: statusSchema,
  }),
  removeFavoritePlan: defineRoute({
    method: 'delete',
    path: '/api/favorites/:id',
    service: 'gateway',
    access: 'paid',
    summary: 'Take the plan with this id off the favourites',
    params: planParamsSchema,
    reply: statusSchema,
  }),
  checkFavoritePlan: defineRoute({
    method: 'get',
    path: '/api/favorites/check/:id',
    service: 'gateway',
    access: 'paid',
    summary: 'Whether a plan is a favourite',
    params: planParamsSchema,
    reply: statusSchema,
  }),
  favoritePlanIds: defineRoute({
    method: 'get',
    path: '/internal/favorite-plans',
    service: 'catalog',
    access: 'internalUser',
    summary: "Favourite plans' ids with their positions, the latest first",
    query: pageSchema.extend({ limit: z.coerce.number().int().min(1).max(1000) }),
    reply: z.array(z.object({ planId: z.int(), position: z.int() })),
  }),
  favoritePlanStatus: defineRoute({
    method: 'get',
    path: '/internal/favorite-plans/:id',
    service: 'catalog',
    access: 'internalUser',
    summary: 'Whether a plan is a favourite',
    params: planParamsSchema,
    reply: statusSchema,
  }),
  setFavoritePlan: defineRoute({
    method: 'put',
    path: '/internal/favorite-plans/:id',
    service: 'catalog',
    access: 'internalUser',
    summary: 'Mark or unmark a plan that the gateway has found to belong to the user',
    params: planParamsSchema,
    body: statusSchema,
    reply: statusSchema,
  }),
};
