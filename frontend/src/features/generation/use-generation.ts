import type { GenerationStep, PlanRequest, Refusal } from '@larder/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { toast } from '../../components/ui/toast.ts';
import { isApiFailure, type ApiFailure } from '../../lib/api-error.ts';
import { api, useApiDispatch } from '../../lib/api.ts';
import { planApi } from '../../lib/plan-api.ts';
import { withHouseholdDates } from '../../lib/plan-request.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { findAttempt, keepAttempt, type Attempt } from './attempt.ts';
import { followGeneration } from './follow-generation.ts';
import { generationApi } from './generation-api.ts';

export type GenerationState =
  | { status: 'idle' | 'done' }
  | { status: 'running'; attempt: Attempt; step?: GenerationStep }
  | { status: 'failed'; attempt: Attempt; failure?: ApiFailure & Refusal };

const GENERATION_FAILED = {
  title: 'Generation failed',
  description: "We couldn't create your meal plan. Please try again later.",
};
const REGENERATION_FAILED = {
  title: 'Regeneration failed',
  description: 'Unable to create a new meal plan.',
};

function reportFailure({ isRegeneration }: Attempt, failure?: ApiFailure) {
  const { title, description } = isRegeneration ? REGENERATION_FAILED : GENERATION_FAILED;
  const namesCause = failure && (failure.status < 500 || failure.code === 'still_working');
  toast({ title, description: namesCause ? failure.message : description, variant: 'destructive' });
}

/** Makes plans, one at a time, and rejoins the one that was being made when the page was left. */
export function useGeneration() {
  const dispatch = useApiDispatch();
  const userId = useCurrentUser().user?.id;
  const [state, setState] = useState<GenerationState>(() => {
    const attempt = findAttempt(userId);
    return attempt ? { status: 'running', attempt } : { status: 'idle' };
  });

  async function make(attempt: Attempt, signal: AbortSignal) {
    const started = await dispatch(generationApi.endpoints.startGeneration.initiate(attempt));
    if (!started.data || signal.aborted) return { failure: started.error };
    const onStep = (step: GenerationStep) => setState({ status: 'running', attempt, step });
    return followGeneration(started.data.generationId, onStep, signal);
  }

  const run = useEffectEvent(async (attempt: Attempt, signal: AbortSignal) => {
    const outcome = await make(attempt, signal);
    if ('planId' in outcome) {
      const { planId } = outcome;
      await dispatch(planApi.endpoints.plan.initiate(planId, { subscribe: false }));
      dispatch(
        planApi.util.updateQueryData('preferences', undefined, () => ({
          preferences: attempt.request,
          latestPlanId: planId,
        })),
      );
    }
    if (signal.aborted) return;
    keepAttempt(null);
    dispatch(
      api.util.invalidateTags(['Preferences', 'PlanHistory', 'Plan', 'FavoritePlans', 'Recipes']),
    );
    if ('planId' in outcome) {
      setState({ status: 'done' });
      return;
    }
    const failure = isApiFailure(outcome.failure) ? outcome.failure : undefined;
    setState({ status: 'failed', attempt, failure });
    // A refusal is explained on the page, beside what can be done about it.
    if (failure?.status !== 422) reportFailure(attempt, failure);
  });

  const running = state.status === 'running' ? state.attempt : undefined;
  useEffect(() => {
    if (!running) return;
    const leaving = new AbortController();
    void run(running, leaving.signal);
    return () => leaving.abort();
  }, [running]);

  const start = useCallback(
    (request: PlanRequest, isRegeneration = false) => {
      const attempt = {
        key: nanoid(),
        userId,
        startedAtMs: Date.now(),
        request: withHouseholdDates(request),
        isRegeneration,
      };
      keepAttempt(attempt);
      setState({ status: 'running', attempt });
    },
    [userId],
  );

  return { state, start };
}
