import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';
import { planSchema } from './plan.ts';
import { planIdSchema, planParamsSchema } from './plan-routes.ts';

export const PLANS_PER_PAGE = 24;

export const planSummarySchema = planSchema
  .pick({
    id: true,
    name: true,
    description: true,
    dayCount: true,
    tags: true,
    totalCost: true,
    createdAt: true,
  })
  .extend({
    startDate: z.iso.date(),
    peopleCount: z.int(),
    budget: z.number(),
    /** The first few dishes, for a card. */
    highlights: z.array(z.string()),
    conflictsWithAllergies: z.boolean(),
  });

export type PlanSummary = z.infer<typeof planSummarySchema>;

const nameSchema = z
  .string('Give the plan a name')
  .trim()
  .min(1, 'Give the plan a name')
  .max(300, 'A name may have at most 300 characters');

const exportRoute = <const Extension extends string>(
  extension: Extension,
  replyType: string,
  summary: string,
) =>
  defineRoute({
    method: 'get',
    path: `/api/meal-plans/:id/export.${extension}`,
    service: 'planner',
    access: 'ownPlan',
    summary,
    params: planParamsSchema,
    reply: z.string(),
    replyType,
  });

export const historyRoutes = {
  listPlans: defineRoute({
    method: 'get',
    path: '/api/meal-plans',
    service: 'planner',
    access: 'ownPlan',
    summary: "The user's plans, newest first, a page at a time",
    query: z.object({ before: planIdSchema.optional() }),
    reply: z.object({ plans: z.array(planSummarySchema), nextBefore: z.int().nullable() }),
  }),
  savePlan: defineRoute({
    method: 'post',
    path: '/api/meal-plans',
    service: 'planner',
    access: 'paid',
    summary: 'Name a stored plan. The rest of a posted plan is ignored',
    body: z.object({
      id: planIdSchema,
      name: nameSchema.optional(),
      description: z
        .string()
        .trim()
        .max(4000, 'A description may have at most 4000 characters')
        .optional(),
    }),
    maxBodyBytes: 2 * 1024 * 1024,
    reply: planSummarySchema,
  }),
  deletePlan: defineRoute({
    method: 'delete',
    path: '/api/meal-plans/:id',
    service: 'planner',
    access: 'paid',
    summary: 'Delete a plan. It can be restored for 30 days',
    params: planParamsSchema,
    reply: okSchema,
  }),
  restorePlan: defineRoute({
    method: 'post',
    path: '/api/meal-plans/:id/restore',
    service: 'planner',
    access: 'paid',
    summary: 'Undo a deletion',
    params: planParamsSchema,
    reply: okSchema,
  }),
  exportPlanText: exportRoute('txt', 'text/plain', 'The plan, its recipes and its list as text'),
  exportPlanCalendar: exportRoute(
    'ics',
    'text/calendar',
    'The meals and shopping trips as a calendar',
  ),
  exportPlanTable: exportRoute('csv', 'text/csv', 'The grocery list as a table'),
  planSummaries: defineRoute({
    method: 'post',
    path: '/internal/plans/summaries',
    service: 'planner',
    access: 'internalUser',
    summary: 'Summaries of those plans that the user has, in the order asked',
    body: z.object({ ids: z.array(planIdSchema).max(100) }),
    reply: z.array(planSummarySchema),
  }),
  wholePlans: defineRoute({
    method: 'post',
    path: '/internal/plans/whole',
    service: 'planner',
    access: 'internalUser',
    summary: 'Those plans that the user has, in the order asked',
    body: z.object({ ids: z.array(planIdSchema).max(100) }),
    reply: z.array(planSchema),
  }),
};
