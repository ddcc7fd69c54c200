import type { Handler } from '@larder/service-kit';
import type { JoinDependencies } from './dependencies.ts';
import { generationJoins } from './generation.ts';
import { siteJoins } from './site.ts';
import { userJoins } from './user.ts';

/** The routes that span services. */
export const joinHandlers = (dependencies: JoinDependencies): Handler[] => [
  ...siteJoins(dependencies),
  ...userJoins(dependencies),
  ...generationJoins(dependencies),
];
