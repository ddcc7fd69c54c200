import { billingRoutes } from './billing/index.ts';
import { catalogRoutes } from './catalog/index.ts';
import { accountRoutes } from './identity/account.ts';
import { correspondenceRoutes } from './identity/correspondence.ts';
import { signInRoutes } from './identity/sign-in.ts';
import { testAccountRoutes } from './identity/test-accounts.ts';
import { userDataRoutes } from './identity/user-data.ts';
import { userRoutes } from './identity/user.ts';
import { operationsRoutes } from './operations.ts';
import { editRoutes } from './plans/edits.ts';
import { modelUsageRoutes } from './plans/model-usage.ts';
import { generationRoutes } from './plans/generation.ts';
import { planRoutes } from './plans/plan-routes.ts';
import { pantryRoutes } from './plans/pantry.ts';
import { historyRoutes } from './plans/history.ts';
import { shoppingListRoutes } from './plans/shopping-list.ts';
import type { InputOf } from './route.ts';
import { siteRoutes } from './site.ts';
import { storeRoutes } from './stores/stores.ts';

/** Every call. The gateway's rules, the services' parsing and the OpenAPI document come from here. */
export const routes = {
  ...siteRoutes,
  ...userRoutes,
  ...signInRoutes,
  ...accountRoutes,
  ...testAccountRoutes,
  ...correspondenceRoutes,
  ...userDataRoutes,
  ...billingRoutes,
  ...generationRoutes,
  ...planRoutes,
  ...storeRoutes,
  ...pantryRoutes,
  ...historyRoutes,
  ...shoppingListRoutes,
  ...editRoutes,
  ...modelUsageRoutes,
  ...catalogRoutes,
  ...operationsRoutes,
};

export type BodyOf<Name extends keyof typeof routes> = InputOf<(typeof routes)[Name], 'body'>;
