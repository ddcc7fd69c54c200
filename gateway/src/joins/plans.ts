import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import { whenDown, type Origin } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';

/** Planning draws on the user's recipes, and goes on without them while the catalog is down. */
export function planJoins({ services }: JoinDependencies) {
  const contextOf = (call: Origin) =>
    services.call(call, routes.recipeContext).catch(whenDown(null));

  return [
    handle(routes.generatePlan, async (call) =>
      services.forward(call, routes.startGeneration, {
        body: { request: call.body, context: await contextOf(call) },
      }),
    ),
    handle(routes.listAlternatives, async (call) =>
      services.forward(call, routes.rankAlternatives, {
        params: call.params,
        body: { ...call.query, context: await contextOf(call) },
      }),
    ),
    handle(routes.editPlan, async (call) => {
      const namesRecipe = call.body.edit.type === 'swap';
      return services.forward(call, routes.applyEdit, {
        params: call.params,
        body: { ...call.body, context: namesRecipe ? await contextOf(call) : null },
      });
    }),
    handle(routes.regeneratePlan, async (call) =>
      services.forward(call, routes.startRegeneration, {
        params: call.params,
        body: { ...call.body, context: await contextOf(call) },
      }),
    ),
  ];
}
