import type { Handler } from '@larder/service-kit';
import { accountJoins } from './account.ts';
import { billingJoins } from './billing.ts';
import { catalogJoins } from './catalog.ts';
import { editJoins } from './edits.ts';
import type { JoinDependencies } from './dependencies.ts';
import { generationJoins } from './generation.ts';
import { groceryOrderJoins } from './grocery-order.ts';
import { signInJoins } from './sign-in.ts';
import { siteJoins } from './site.ts';
import { userJoins } from './user.ts';

/** The routes that span services. */
export const joinHandlers = (dependencies: JoinDependencies): Handler[] => [
  ...siteJoins(dependencies),
  ...userJoins(dependencies),
  ...signInJoins(dependencies),
  ...accountJoins(dependencies),
  ...generationJoins(dependencies),
  ...billingJoins(dependencies),
  ...catalogJoins(dependencies),
  ...editJoins(dependencies),
  ...groceryOrderJoins(dependencies),
];
