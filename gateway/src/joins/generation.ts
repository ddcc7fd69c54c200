import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import { whenDown } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';

export const generationJoins = ({ services }: JoinDependencies) => [
  handle(routes.generatePlan, async (call) => {
    const context = await services.call(call, routes.recipeContext).catch(whenDown(null));
    return services.forward(call, routes.startGeneration, {
      body: { request: call.body, context },
    });
  }),
];
