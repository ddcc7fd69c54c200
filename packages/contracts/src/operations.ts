import { z } from 'zod';
import { SERVICES, defineRoute, onEveryService } from './route.ts';

/** Counts alone: nothing here says whose job it is, or what it holds. */
const backlogSchema = z.object({
  queue: z.string(),
  unfinished: z.int(),
  /** Unfinished jobs that have failed at least once. */
  retrying: z.int(),
  oldestSeconds: z.number(),
});

export const queueOverviewSchema = z.object({
  queues: z.array(backlogSchema),
  /** The services that did not answer, whose jobs are not counted. */
  unreachable: z.array(z.enum(SERVICES)),
});

export type Backlog = z.infer<typeof backlogSchema>;
export type QueueOverview = z.infer<typeof queueOverviewSchema>;

export const operationsRoutes = {
  queueOverview: defineRoute({
    method: 'get',
    path: '/api/admin/queues',
    service: 'gateway',
    access: 'admin',
    summary: 'How many background jobs are unfinished, by queue',
    reply: queueOverviewSchema,
  }),
  openApiDocument: defineRoute({
    method: 'get',
    path: '/api/openapi.json',
    service: 'gateway',
    access: 'public',
    summary: 'This API as an OpenAPI 3.1 document',
    reply: z.looseObject({ openapi: z.string() }),
  }),
  ...onEveryService('backlog', {
    method: 'get',
    access: 'internal',
    summary: 'The unfinished jobs that the service has sent, by queue',
    reply: z.array(backlogSchema),
    timeoutMs: 3000,
  }),
};
