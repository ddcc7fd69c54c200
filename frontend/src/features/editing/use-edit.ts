import type { EditRefusal, Plan, PlanEdit } from '@larder/contracts';
import { useState } from 'react';
import { isApiFailure } from '../../lib/api-error.ts';
import { useApiDispatch } from '../../lib/api.ts';
import { changePlan } from './change-plan.ts';
import { focusSlot } from './slot-focus.ts';

/** An edit that breaks a rule, with the plan for which that was worked out. */
interface Question {
  edit: PlanEdit;
  seen: Plan;
  warnings: string[];
}

export type Editor = ReturnType<typeof useEdit>;

/** One edit at a time, from sending it through confirming it. */
export function useEdit(
  plan: Plan,
  { onDone, onFailure }: { onDone?: () => void; onFailure: (error: unknown) => void },
) {
  const dispatch = useApiDispatch();
  const [sending, setSending] = useState<PlanEdit>();
  const [question, setQuestion] = useState<Question>();

  async function send(edit: PlanEdit, confirm: boolean, seen: Plan) {
    setSending(edit);
    try {
      await changePlan(dispatch, seen, { action: 'edits', edit, confirm });
      setQuestion(undefined);
      onDone?.();
      focusSlot(edit.slotId);
    } catch (error) {
      const warnings = isApiFailure(error) && (error as EditRefusal).warnings;
      setQuestion(warnings ? { edit, seen, warnings } : undefined);
      if (!warnings) onFailure(error);
    } finally {
      setSending(undefined);
    }
  }

  return {
    sending,
    question,
    submit: (edit: PlanEdit, confirm = false) => void send(edit, confirm, plan),
    confirm: () => question && void send(question.edit, true, question.seen),
    dismiss: () => setQuestion(undefined),
  };
}
