import { routes } from '@larder/contracts';
import { handle, okAfter, sendJsonText, type Caller } from '@larder/service-kit';
import type { PlanService } from './plan.service.ts';
import type { PlanKey } from './plan.store.ts';

export const keyOf = ({ caller, params }: { caller: Caller; params: { id: number } }): PlanKey => ({
  userId: caller.userId,
  planId: params.id,
});

export const planHandlers = (plans: PlanService) => [
  handle(routes.getPlan, async ({ caller, params, res }) =>
    sendJsonText(res, await plans.requirePlanJson(caller.userId, params.id)),
  ),
  handle(routes.listPlans, ({ caller, query }) => plans.history(caller.userId, query.before)),
  handle(routes.savePlan, ({ caller, body: { id, ...label } }) =>
    plans.label(caller.userId, id, label),
  ),
  handle(routes.deletePlan, ({ caller, params }) =>
    okAfter(plans.setDeleted(caller.userId, params.id, true)),
  ),
  handle(routes.restorePlan, ({ caller, params }) =>
    okAfter(plans.setDeleted(caller.userId, params.id, false)),
  ),
  handle(routes.planSummaries, ({ caller, body }) => plans.findSummaries(caller.userId, body.ids)),
  handle(routes.wholePlans, ({ caller, body }) => plans.findPlans(caller.userId, body.ids)),
];
