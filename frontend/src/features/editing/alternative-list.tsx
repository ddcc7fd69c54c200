import type { Alternative, Plan } from '@larder/contracts';
import { clsx } from 'clsx';
import { useState } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { RecipeFacts } from '../../components/recipe-facts.tsx';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { formatDollars } from '../../lib/format.ts';
import { formatCostChange } from './describe-change.ts';
import { useAlternativesQuery } from './editing-api.ts';
import type { Editor } from './use-edit.ts';
import { Warnings } from './warnings.tsx';

function AlternativeCard({ alternative, editor }: { alternative: Alternative; editor: Editor }) {
  const { meal, totalCost, costChange, warnings } = alternative;
  const { sending, submit } = editor;
  const breaksRules = warnings.length > 0;
  const label = breaksRules ? 'Choose Anyway' : 'Choose';
  return (
    <li className="grid gap-3 rounded-2xl border p-4 sm:grid-cols-[1fr_9.5rem] sm:gap-x-6">
      <div className="flex min-w-0 gap-3 sm:gap-4">
        <FoodPicture name={meal.name} className="sm:size-18" />
        <div className="min-w-0 flex-1 space-y-1.5">
          <h3 className="text-lg/tight">{meal.name}</h3>
          <p className="line-clamp-2 text-sm text-muted-foreground">{meal.description}</p>
          <RecipeFacts recipe={meal} />
          {breaksRules && <Warnings warnings={warnings} />}
        </div>
      </div>
      <div className="flex items-center justify-between gap-2 border-t pt-3 sm:flex-col sm:items-end sm:border-0 sm:pt-0">
        <p className="tabular-nums sm:text-right">
          <b
            className={clsx('block text-lg/tight font-semibold', costChange < 0 && 'text-success')}
          >
            {formatCostChange(costChange)}
          </b>
          <span className="text-sm text-muted-foreground">
            {formatDollars(totalCost)} at checkout
          </span>
        </p>
        <Button
          size="sm"
          variant={breaksRules ? 'outline' : 'primary'}
          aria-label={`${label}: ${meal.name}`}
          loading={sending?.type === 'swap' && sending.recipeId === meal.id}
          disabled={sending !== undefined}
          onClick={() =>
            submit({ type: 'swap', slotId: meal.slotId, recipeId: meal.id }, breaksRules)
          }
        >
          {label}
        </Button>
      </div>
    </li>
  );
}

interface AlternativeListProps {
  plan: Plan;
  slotId: string;
  editor: Editor;
}

export function AlternativeList({ plan, slotId, editor }: AlternativeListProps) {
  // The user's own edit makes a new revision too, but the dialog closes before that one matters.
  const [revision, setRevision] = useState(plan.revision);
  if (revision !== plan.revision && !editor.sending) setRevision(plan.revision);
  const {
    currentData: found,
    error,
    refetch,
  } = useAlternativesQuery({ planId: plan.id, revision, slotId });

  if (error) {
    return (
      <ErrorState as="h3" title="No suggestions" message={errorMessage(error)} onRetry={refetch} />
    );
  }
  if (!found) {
    return (
      <div role="status" aria-label="Finding meals that fit" className="space-y-3">
        {[0, 1, 2].map((nth) => (
          <Skeleton key={nth} className="h-48 rounded-2xl sm:h-28" />
        ))}
      </div>
    );
  }
  return (
    <div className="space-y-3">
      {found.notes.map((note) => (
        <Alert key={note}>{note}</Alert>
      ))}
      {found.alternatives.length === 0 ? (
        <EmptyState
          as="h3"
          title="Nothing else fits here"
          description="No other recipe keeps your allergies, diets and limits on this day. You can still search for one yourself."
        />
      ) : (
        <ol aria-label="Suggested meals" className="space-y-3">
          {found.alternatives.map((alternative) => (
            <AlternativeCard key={alternative.meal.id} alternative={alternative} editor={editor} />
          ))}
        </ol>
      )}
    </div>
  );
}
