import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { Origin } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';

export function recipeJoins({ services }: JoinDependencies) {
  // With the planner down these reads fail, since an unflagged recipe would look safe.
  const foodRules = async (origin: Origin) =>
    (await services.call(origin, routes.getPreferences)).preferences ?? {};

  return [
    handle(routes.searchRecipes, async (call) =>
      services.forward(call, routes.findRecipes, {
        body: { search: call.query, rules: await foodRules(call) },
      }),
    ),
    handle(routes.listFavoriteRecipes, async (call) =>
      services.forward(call, routes.findFavoriteRecipes, {
        body: { rules: await foodRules(call) },
      }),
    ),
    handle(routes.saveRecipe, async (call) => {
      const { id = '', planId, slotId } = call.body;
      const [rules, planned] = await Promise.all([
        foodRules(call),
        planId === null
          ? null
          : services.call(call, routes.findPlannedRecipe, {
              body: { recipeId: id, planId, slotId },
            }),
      ]);
      return services.forward(call, routes.storeRecipe, {
        body: { posted: call.body, planned, rules },
      });
    }),
  ];
}
