import { skipToken } from '@reduxjs/toolkit/query';
import { lazy, useDeferredValue, useEffect } from 'react';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { usePlanQuery, usePreferencesQuery } from '../../lib/plan-api.ts';
import { PANES_CLASS, panesSkeleton } from './dashboard-frame.tsx';
import type { Planning } from './use-planning.ts';

const loadPanes = () => import('./generate-panes.tsx');
const GeneratePanes = lazy(loadPanes);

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
    <div className={PANES_CLASS}>
      <PromptSuspense fallback={panesSkeleton}>
        {isReady && remembered ? (
          <GeneratePanes {...{ remembered, shownId, plan, planning }} />
        ) : (
          panesSkeleton
        )}
      </PromptSuspense>
    </div>
  );
}
