import type { Plan } from '@larder/contracts';
import { toast } from '../../components/ui/toast.ts';
import type { useApiDispatch } from '../../lib/api.ts';
import { reportFailure } from '../../lib/report-failure.ts';
import { describeChange } from './describe-change.ts';
import { editingApi, type Change } from './editing-api.ts';

type Dispatch = ReturnType<typeof useApiDispatch>;

/** For each plan, this page's latest unanswered change, and the plan that it will leave. */
const underway = new Map<number, Promise<Plan>>();

/** The store tells React of a change on the next frame. */
const painted = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));

export const reportUnchanged = reportFailure('The plan was not changed');

async function send(dispatch: Dispatch, before: Plan, change: Change) {
  const { id: planId, revision } = before;
  const after = await dispatch(
    editingApi.endpoints.changePlan.initiate({ ...change, planId, revision }, { track: false }),
  ).unwrap();
  const undo = () => void changePlan(dispatch, after, { action: 'undo' }).catch(reportUnchanged);
  toast({
    ...describeChange(before, after, change),
    ...(change.action !== 'undo' && { action: { label: 'Undo', onClick: undo } }),
  });
  await painted();
  return after;
}

/**
 * Changes the plan that the user saw. Changes made in quick succession wait their turn and build on
 * each other, so that only a change from somewhere else is a conflict.
 */
export function changePlan(dispatch: Dispatch, seen: Plan, change: Change): Promise<Plan> {
  const before = underway.get(seen.id) ?? Promise.resolve(seen);
  const after = before.then((plan) => send(dispatch, plan, change));
  const settled = after.catch(() => before);
  underway.set(seen.id, settled);
  void settled.then(() => {
    if (underway.get(seen.id) === settled) underway.delete(seen.id);
  });
  return after;
}
