import { PLANS_PER_PAGE, routes, WHOLE_PLANS_PER_PAGE, type PlanSummary } from '@larder/contracts';
import { handle, notFound } from '@larder/service-kit';
import type { Origin } from '../upstream/service-client.ts';
import type { JoinDependencies } from './dependencies.ts';

export function favoritePlanJoins({ services }: JoinDependencies) {
  const summariesOf = (origin: Origin, ids: number[]) =>
    services.call(origin, routes.planSummaries, { body: { ids } });

  async function requirePlan(origin: Origin, id: number) {
    if ((await summariesOf(origin, [id])).length === 0)
      throw notFound('There is no such meal plan.');
  }

  async function setFavorite(origin: Origin, id: number, isFavorited: boolean) {
    await requirePlan(origin, id);
    return services.call(origin, routes.setFavoritePlan, { params: { id }, body: { isFavorited } });
  }

  /** A deleted plan stays marked, in case it is restored, so the page is filled from further on. */
  async function favoritesPage(origin: Origin, size: number, before: number | undefined) {
    const plans: PlanSummary[] = [];
    do {
      const found = await services.call(origin, routes.favoritePlanIds, {
        query: { before, limit: size + 1 },
      });
      // A whole page's worth each time, or a long run of deleted plans would cost a call each.
      const ids = found.slice(0, size).map(({ planId }) => planId);
      plans.push(...(await summariesOf(origin, ids)).slice(0, size - plans.length));
      const used = plans.length < size ? size : ids.findIndex((id) => id === plans.at(-1)?.id) + 1;
      before = found.length > used ? found[used - 1]?.position : undefined;
    } while (before && plans.length < size);
    return { plans, nextBefore: before ?? null };
  }

  return [
    handle(routes.listFavoritePlanCards, (call) =>
      favoritesPage(call, PLANS_PER_PAGE, call.query.before),
    ),
    handle(routes.listFavoritePlans, async (call) => {
      const page = await favoritesPage(call, WHOLE_PLANS_PER_PAGE, call.query.before);
      if (page.nextBefore)
        call.res.links({ next: `${routes.listFavoritePlans.path}?before=${page.nextBefore}` });
      return services.forward(call, routes.wholePlans, {
        body: { ids: page.plans.map(({ id }) => id) },
      });
    }),
    handle(routes.addFavoritePlan, (call) => setFavorite(call, call.body.mealPlanId, true)),
    handle(routes.removeFavoritePlan, (call) => setFavorite(call, call.params.id, false)),
    handle(routes.checkFavoritePlan, async (call) => {
      const [status] = await Promise.all([
        services.call(call, routes.favoritePlanStatus, { params: call.params }),
        requirePlan(call, call.params.id),
      ]);
      return status;
    }),
  ];
}
