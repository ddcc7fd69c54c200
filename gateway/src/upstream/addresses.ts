import type { Route, ServiceName } from '@larder/contracts';
import type { Config } from '../config.ts';

export type ServiceRoute = Route & { service: ServiceName };

export const DEFAULT_TIMEOUT_MS = 15_000;

export const serviceUrls = (config: Config): Record<ServiceName, string> => ({
  identity: config.IDENTITY_URL,
  billing: config.BILLING_URL,
  planner: config.PLANNER_URL,
  catalog: config.CATALOG_URL,
  'store-locator': config.STORE_LOCATOR_URL,
});
