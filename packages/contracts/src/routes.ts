import { subscriptionRoutes } from './billing/subscription.ts';
import { userRoutes } from './identity/user.ts';
import { generationRoutes } from './plans/generation.ts';
import { planRoutes } from './plans/plan-routes.ts';
import { pantryRoutes } from './plans/pantry.ts';
import { historyRoutes } from './plans/history.ts';
import { shoppingListRoutes } from './plans/shopping-list.ts';
import { siteRoutes } from './site.ts';

/** Every call. The gateway's rules, the services' parsing and the OpenAPI document come from here. */
export const routes = {
  ...siteRoutes,
  ...userRoutes,
  ...subscriptionRoutes,
  ...generationRoutes,
  ...planRoutes,
  ...pantryRoutes,
  ...historyRoutes,
  ...shoppingListRoutes,
};
