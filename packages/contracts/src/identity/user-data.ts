import { z } from 'zod';
import { defineRoute, okSchema, onEveryService } from '../route.ts';
import { proofSchema } from './fields.ts';

const rowsByTableSchema = z.record(z.string(), z.array(z.record(z.string(), z.unknown())));

export type RowsByTable = z.infer<typeof rowsByTableSchema>;

export const userDataRoutes = {
  exportAccount: defineRoute({
    method: 'get',
    path: '/api/account/export',
    service: 'gateway',
    access: 'user',
    summary: 'Everything that Larder holds about the user, by service and table',
    reply: z.object({
      exportedAt: z.iso.datetime(),
      data: z.record(z.string(), rowsByTableSchema),
    }),
  }),
  deleteAccount: defineRoute({
    method: 'delete',
    path: '/api/account',
    service: 'gateway',
    access: 'user',
    summary: 'Delete the account and its data in every service, and end its subscription',
    body: proofSchema,
    reply: okSchema,
  }),
  eraseAccount: defineRoute({
    method: 'post',
    path: '/internal/accounts/erase',
    service: 'identity',
    access: 'internalUser',
    summary: 'Erase the account, and tell the other services to follow',
    body: proofSchema,
    reply: okSchema,
  }),
  ...onEveryService('user-data', {
    method: 'get',
    access: 'internalUser',
    summary: 'Every row that the service holds for the user',
    reply: rowsByTableSchema,
    timeoutMs: 60_000,
  }),
};
