import type { Plan, WayOut } from '@larder/contracts';
import { Alert } from '../../components/ui/alert.tsx';
import { WaysOut } from '../../components/ways-out.tsx';
import { countOf, formatDollars } from '../../lib/format.ts';
import { slotLabel } from '../../lib/plan.ts';

const NAMED_CONFLICTS = 6;

interface PlanNoticesProps {
  plan: Plan;
  onWayOut: (change: WayOut['change']) => void;
}

export function PlanNotices({ plan, onWayOut }: PlanNoticesProps) {
  const { overBudgetBy, waysOut, notes, requestData } = plan.metadata;
  const conflicts = [
    ...new Set(plan.allergyConflicts.map(({ slotId }) => slotLabel(plan, slotId))),
  ];
  const unnamed = conflicts.length - NAMED_CONFLICTS;
  return (
    <>
      {overBudgetBy > 0 && (
        <Alert
          variant="warning"
          title={`This plan is ${formatDollars(overBudgetBy)} over your budget`}
          action={waysOut.length > 0 && <WaysOut ways={waysOut} onChoose={onWayOut} />}
        >
          It comes to {formatDollars(plan.totalCost)} at the checkout, against{' '}
          {formatDollars(requestData.budget)}.
          {waysOut.length > 0 &&
            ' We found no cheaper plan that keeps your rules. Any of these fits:'}
        </Alert>
      )}
      {conflicts.length > 0 && (
        <Alert
          variant="destructive"
          title={`${countOf(conflicts.length, 'meal conflicts', 'meals conflict')} with your allergies`}
        >
          Your allergies have changed since this plan was made. Swap or skip{' '}
          {conflicts.slice(0, NAMED_CONFLICTS).join(', ')}
          {unnamed > 0 && ` and ${unnamed} more`}, or regenerate the plan.
        </Alert>
      )}
      {notes.length > 0 && (
        <Alert title="Notes on this plan">
          <ul className="list-disc space-y-0.5 pl-4">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </Alert>
      )}
    </>
  );
}
