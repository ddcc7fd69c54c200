import { z } from 'zod';
import { defineRoute, okSchema, type ServiceName } from '../route.ts';
import { proofSchema } from './fields.ts';

const rowsByTableSchema = z.record(z.string(), z.array(z.record(z.string(), z.unknown())));

export type RowsByTable = z.infer<typeof rowsByTableSchema>;

const exportFrom = (service: ServiceName) =>
  defineRoute({
    method: 'get',
    path: `/internal/user-data/${service}`,
    service,
    access: 'internalUser',
    summary: `Every row that ${service} holds for the user`,
    reply: rowsByTableSchema,
    timeoutMs: 60_000,
  });

export const USER_DATA_EXPORTS = {
  identity: exportFrom('identity'),
  billing: exportFrom('billing'),
  planner: exportFrom('planner'),
  catalog: exportFrom('catalog'),
  'store-locator': exportFrom('store-locator'),
} satisfies Record<ServiceName, unknown>;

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
  exportIdentityData: USER_DATA_EXPORTS.identity,
  exportBillingData: USER_DATA_EXPORTS.billing,
  exportPlannerData: USER_DATA_EXPORTS.planner,
  exportCatalogData: USER_DATA_EXPORTS.catalog,
  exportStoreLocatorData: USER_DATA_EXPORTS['store-locator'],
};
