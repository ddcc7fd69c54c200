import { skipToken } from '@reduxjs/toolkit/query';
import { lazy, useDeferredValue, useEffect } from 'react';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { PlanSkeleton } from '../../features/plans/plan-skeleton.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { usePlanQuery, usePreferencesQuery } from '../../lib/plan-api.ts';
import type { Planning } from './use-planning.ts';

const loadPanes = () => import('./generate-panes.tsx');
const GeneratePanes = lazy(loadPanes);

const skeleton = (
  <>
    <Skeleton className="h-18 rounded-card lg:h-220" />
    <PlanSkeleton />
  </>
);

/** Fetches the tab's data and its code side by side, and shows both panes at once. */
export function GenerateView({ planId, planning }: { planId?: number; planning: Planning }) {
  const { data: remembered, error, refetch } = usePreferencesQuery(undefined);
  const shownId = planId ?? remembered?.latestPlanId ?? undefined;
  const { data: plan, isLoading, error: planError } = usePlanQuery(shownId ?? skipToken);
  // A failure shows when the panes are rendered.
  useEffect(() => void loadPanes().catch(() => undefined), []);

  // The form takes its start date and its tags' meanings from the plan, so it waits for that too.
  // Deferred, so that a slow phone draws the panes in slices and stays responsive.
  const isReady = useDeferredValue(Boolean(remembered && (!isLoading || planError)), false);

  if (!remembered && error) {
    return (
      <ErrorState
        title="We couldn't load your preferences"
        message={errorMessage(error)}
        onRetry={refetch}
      />
    );
  }
  return (
    <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[22.5rem_minmax(0,1fr)] lg:gap-6">
      <PromptSuspense fallback={skeleton}>
        {isReady && remembered ? (
          <GeneratePanes {...{ remembered, shownId, plan, planning }} />
        ) : (
          skeleton
        )}
      </PromptSuspense>
    </div>
  );
}
