import type { Handler } from '@larder/service-kit';
import { accountJoins } from './account.ts';
import { billingJoins } from './billing.ts';
import type { JoinDependencies } from './dependencies.ts';
import { favoritePlanJoins } from './favorite-plans.ts';
import { groceryOrderJoins } from './grocery-order.ts';
import { planJoins } from './plans.ts';
import { queueJoins } from './queues.ts';
import { recipeJoins } from './recipes.ts';
import { signInJoins } from './sign-in.ts';
import { siteJoins } from './site.ts';
import { userJoins } from './user.ts';

/** The routes that span services. */
export const joinHandlers = (dependencies: JoinDependencies): Handler[] => [
  ...accountJoins(dependencies),
  ...billingJoins(dependencies),
  ...favoritePlanJoins(dependencies),
  ...groceryOrderJoins(dependencies),
  ...planJoins(dependencies),
  ...queueJoins(dependencies),
  ...recipeJoins(dependencies),
  ...signInJoins(dependencies),
  ...siteJoins(dependencies),
  ...userJoins(dependencies),
];
