import { z } from 'zod';
import { apiErrorSchema } from '../errors.ts';
import { defineRoute } from '../route.ts';
import { GENERATION_WAIT_MS, MAX_BYTES_WITH_CONTEXT, recipeContextSchema } from './generation.ts';
import { mealSchema, planSchema } from './plan.ts';
import { calendarDateSchema } from './plan-request.ts';
import { planParamsSchema } from './plan-routes.ts';

const slotMessage = 'Give a slot such as 2-dinner, with days counted from 0';
const slotId = z.string(slotMessage).regex(/^[12]?\d-(breakfast|lunch|dinner|snack)$/, slotMessage);

const recipeMessage = "Give a recipe's id";
const recipeId = z.string(recipeMessage).min(1, recipeMessage).max(200, recipeMessage);

const revisionMessage = 'Give the revision of the plan that you are editing';
const revision = z.int(revisionMessage).min(1, revisionMessage);

export const planEditSchema = z.discriminatedUnion(
  'type',
  [
    /** Also fills an empty slot. */
    z.object({ type: z.literal('swap'), slotId, recipeId }),
    /** A meal that is in the way takes the slot that is left. */
    z.object({ type: z.literal('move'), slotId, toSlotId: slotId }),
    z.object({ type: z.literal('skip'), slotId }),
    z.object({ type: z.literal('lock'), slotId, locked: z.boolean() }),
  ],
  'An edit is a swap, move, skip or lock',
);

/** The 422 of an edit. `needs_confirmation` has warnings; nothing confirms any other code. */
export const editRefusalSchema = apiErrorSchema.extend({
  warnings: z.array(z.string()).optional(),
});

export const alternativeSchema = z.object({
  meal: mealSchema,
  /** What the checkout would charge, and how much more that is than now. */
  totalCost: z.number(),
  costChange: z.number(),
  /** The rules that choosing it would break. */
  warnings: z.array(z.string()),
});

const alternativesSchema = z.object({
  /** Of the plan that they were worked out for. */
  revision: z.int(),
  /** Best first. */
  alternatives: z.array(alternativeSchema),
  notes: z.array(z.string()),
});

export type PlanEdit = z.infer<typeof planEditSchema>;
export type EditRefusal = z.infer<typeof editRefusalSchema>;
export type Alternative = z.infer<typeof alternativeSchema>;
export type Alternatives = z.infer<typeof alternativesSchema>;

const editBody = z.object({ revision, edit: planEditSchema, confirm: z.boolean().default(false) });
const revisionBody = z.object({ revision });
const slotQuery = z.object({ slotId });
/** Null while the catalog is down. */
const withContext = { context: recipeContextSchema.nullable() };

const onPlan = {
  method: 'post',
  access: 'paid',
  params: planParamsSchema,
  reply: planSchema,
} as const;
const fromGateway = {
  ...onPlan,
  service: 'planner',
  access: 'internalUser',
  maxBodyBytes: MAX_BYTES_WITH_CONTEXT,
} as const;

export const editRoutes = {
  listAlternatives: defineRoute({
    ...onPlan,
    method: 'get',
    path: '/api/meal-plans/:id/alternatives',
    service: 'gateway',
    summary: 'Up to three meals for a slot, each with its effect on the checkout total',
    query: slotQuery,
    reply: alternativesSchema,
  }),
  editPlan: defineRoute({
    ...onPlan,
    path: '/api/meal-plans/:id/edits',
    service: 'gateway',
    summary:
      'Swap, move, skip or lock a meal. 409 when the revision is not the latest; 422 when the edit is unsafe or needs confirming',
    body: editBody,
  }),
  regeneratePlan: defineRoute({
    ...onPlan,
    path: '/api/meal-plans/:id/regenerate',
    service: 'gateway',
    summary: 'Plan every meal again that is not locked. Counts as a generation',
    body: revisionBody,
  }),
  undoEdit: defineRoute({
    ...onPlan,
    path: '/api/meal-plans/:id/undo',
    service: 'planner',
    summary: 'Take back the last edit',
    body: revisionBody,
  }),
  repricePlan: defineRoute({
    ...onPlan,
    path: '/api/meal-plans/:id/reprice',
    service: 'planner',
    summary: "Apply today's pantry and corrected prices to the list. Changes no meal",
  }),
  reusePlan: defineRoute({
    ...onPlan,
    path: '/api/meal-plans/:id/reuse',
    service: 'planner',
    summary: "A new plan of the same meals on other dates, with today's pantry and prices",
    body: z.object({ startDate: calendarDateSchema }),
  }),
  rankAlternatives: defineRoute({
    ...fromGateway,
    path: '/internal/plans/:id/alternatives',
    summary: "Alternatives that draw on the user's recipes",
    body: slotQuery.extend(withContext),
    reply: alternativesSchema,
  }),
  applyEdit: defineRoute({
    ...fromGateway,
    path: '/internal/plans/:id/edits',
    summary: "An edit that may name one of the user's recipes",
    body: editBody.extend(withContext),
  }),
  startRegeneration: defineRoute({
    ...fromGateway,
    path: '/internal/plans/:id/regenerations',
    summary: "A regeneration that draws on the user's recipes",
    body: revisionBody.extend(withContext),
    timeoutMs: GENERATION_WAIT_MS + 5000,
  }),
};
