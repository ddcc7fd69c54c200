import { routes } from '@larder/contracts';
import { handle, sendJsonText, type Caller } from '@larder/service-kit';
import type { Response } from 'express';
import { keyOf } from '../plans/plan.routes.ts';
import type { PlanService } from '../plans/plan.service.ts';
import type { EditService } from './edit.service.ts';

interface PlanCall {
  caller: Caller;
  params: { id: number };
  res: Response;
}

export function editHandlers(edits: EditService, plans: PlanService) {
  const sendPlan = async ({ caller, params, res }: PlanCall, id = params.id) =>
    sendJsonText(res, await plans.requirePlanJson(caller.userId, id));

  return [
    handle(routes.rankAlternatives, (call) =>
      edits.alternatives(keyOf(call), call.body.slotId, call.body.context),
    ),
    handle(routes.applyEdit, async (call) => {
      await edits.edit(keyOf(call), call.body);
      return sendPlan(call);
    }),
    handle(routes.startRegeneration, async (call) => {
      await edits.regenerate(keyOf(call), call.body.revision, call.body.context);
      return sendPlan(call);
    }),
    handle(routes.undoEdit, async (call) => {
      await edits.undo(keyOf(call), call.body.revision);
      return sendPlan(call);
    }),
    handle(routes.repricePlan, async (call) => {
      await edits.reprice(keyOf(call));
      return sendPlan(call);
    }),
    handle(routes.reusePlan, async (call) =>
      sendPlan(call, await edits.reuse(keyOf(call), call.body.startDate)),
    ),
  ];
}
