import { z } from 'zod';
import { defineRoute } from '../route.ts';

/** Days are UTC, newest first, and money is in dollars. A day without a model plan is left out. */
export const modelUsageSchema = z.object({
  today: z.iso.date(),
  days: z.array(
    z.object({
      date: z.iso.date(),
      plans: z.int(),
      calls: z.int(),
      /** The calls that gave a sound recipe. */
      accepted: z.int(),
      inputTokens: z.int(),
      outputTokens: z.int(),
      cost: z.number(),
      /** Set aside for generations that have not finished. It counts towards the cap. */
      held: z.number(),
      cap: z.number(),
    }),
  ),
});

export type ModelUsage = z.infer<typeof modelUsageSchema>;

export const modelUsageRoutes = {
  modelUsage: defineRoute({
    method: 'get',
    path: '/api/admin/model-usage',
    service: 'planner',
    access: 'admin',
    summary: "The language model's calls, tokens and cost over the last 30 days",
    reply: modelUsageSchema,
  }),
};
