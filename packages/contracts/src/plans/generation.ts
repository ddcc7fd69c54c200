import { z } from 'zod';
import { CATALOG_LIMITS } from '../catalog/limits.ts';
import { apiErrorSchema } from '../errors.ts';
import { defineRoute } from '../route.ts';
import { planSchema, tagReadingSchema, wayOutSchema } from './plan.ts';
import { planRequestSchema } from './plan-request.ts';

export const GENERATION_STEPS = [
  'planning',
  'recipes',
  'budget',
  'groceries',
  'finalizing',
] as const;
export type GenerationStep = (typeof GENERATION_STEPS)[number];

/** How long a caller may be kept waiting for a plan. */
export const GENERATION_WAIT_MS = 60_000;

/** The 422 of a generation: `cannot_be_met` has ways out, `not_understood` has readings. */
export const refusalSchema = apiErrorSchema.extend({
  waysOut: z.array(wayOutSchema).optional(),
  readings: z.array(tagReadingSchema).optional(),
});

export const generationEventSchema = z.discriminatedUnion('state', [
  z.object({ state: z.literal('queued') }),
  z.object({ state: z.literal('running'), step: z.enum(GENERATION_STEPS) }),
  z.object({ state: z.literal('done'), planId: z.int() }),
  z.object({ state: z.literal('failed'), status: z.int(), error: refusalSchema }),
]);

/** What the catalog knows of a user that planning needs. */
export const recipeContextSchema = z.object({
  favoriteIds: z.array(z.string()),
  neverAgainIds: z.array(z.string()),
  /** The user's own and saved recipes, in the form of the food package. */
  recipes: z.array(z.unknown()),
});

/** Room for all of a user's recipes that can be planned, and the request beside them. */
export const MAX_BYTES_WITH_CONTEXT = CATALOG_LIMITS.plannableBytes + 1024 * 1024;

export type Refusal = z.infer<typeof refusalSchema>;
export type GenerationEvent = z.infer<typeof generationEventSchema>;
export type RecipeContext = z.infer<typeof recipeContextSchema>;

const timeoutMs = GENERATION_WAIT_MS + 5000;

export const generationRoutes = {
  generatePlan: defineRoute({
    method: 'post',
    path: '/api/meal-plans/generate',
    service: 'gateway',
    access: 'paid',
    summary:
      'Make a plan. Honours Idempotency-Key; with "Prefer: respond-async" answers 202 and a Location',
    body: planRequestSchema,
    reply: planSchema,
  }),
  followGeneration: defineRoute({
    method: 'get',
    path: '/api/generations/:id',
    service: 'planner',
    access: 'ownPlan',
    summary: "A generation's progress as server-sent events, until it is done or has failed",
    params: z.object({ id: z.uuid('Invalid generation ID') }),
    reply: generationEventSchema,
    replyType: 'text/event-stream',
    timeoutMs,
  }),
  startGeneration: defineRoute({
    method: 'post',
    path: '/internal/generations',
    service: 'planner',
    access: 'internalUser',
    summary: "Make a plan with the user's recipes; the context is null while the catalog is down",
    body: z.object({ request: planRequestSchema, context: recipeContextSchema.nullable() }),
    maxBodyBytes: MAX_BYTES_WITH_CONTEXT,
    reply: planSchema,
    timeoutMs,
  }),
  recipeContext: defineRoute({
    method: 'get',
    path: '/internal/recipe-context',
    service: 'catalog',
    access: 'internalUser',
    summary: "The user's recipes, favourites and never-agains",
    reply: recipeContextSchema,
    timeoutMs: 5000,
  }),
};
