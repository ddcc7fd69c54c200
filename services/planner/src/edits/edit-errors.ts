import { EditError, type EditErrorCode } from '@larder/planning';
import { HttpError, conflict } from '@larder/service-kit';
import { noSuchPlan } from '../plans/plan.service.ts';
import type { EditablePlan } from './edit.store.ts';

const STATUSES: Record<EditErrorCode, number> = {
  no_such_slot: 400,
  no_such_recipe: 404,
  nothing_to_change: 422,
  incomplete_recipe: 422,
  unsafe: 422,
};

/** Runs a step of planning, and turns its refusal into the API's. */
export function orRefuse<Result>(step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    throw new HttpError(STATUSES[error.code], { code: error.code, message: error.message });
  }
}

/** With a revision, the plan must still be at it. */
export function requireCurrent(plan: EditablePlan | undefined, revision = plan?.revision) {
  if (!plan) throw noSuchPlan();
  if (plan.revision === revision) return plan;
  throw conflict(
    'This plan has just been changed somewhere else, so your change was not made. Look at it again, then retry.',
    { code: 'stale_revision' },
  );
}
