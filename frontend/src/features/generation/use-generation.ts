import type { GenerationStep, PlanRequest, Refusal } from '@larder/contracts';
import { nanoid } from '@reduxjs/toolkit';
import { useCallback, useEffect, useState } from 'react';
import { isApiFailure, type ApiFailure } from '../../lib/api-error.ts';
import { api, useApiDispatch, type ApiDispatch } from '../../lib/api.ts';
import { planApi } from '../../lib/plan-api.ts';
import { withHouseholdDates } from '../../lib/plan-request.ts';
import { useCurrentUser } from '../../lib/session.ts';
import { findAttempt, forgetUnlessLeaving, keepAttempt, type Attempt } from './attempt.ts';
import { followGeneration, isUnanswered } from './follow-generation.ts';
import { generationApi } from './generation-api.ts';
import { reportFailedAttempt } from './report-failed-attempt.ts';

export type GenerationState =
  | { status: 'idle' | 'done' }
  | { status: 'running'; attempt: Attempt; step?: GenerationStep }
  | { status: 'failed'; attempt: Attempt; failure?: ApiFailure & Refusal };

/** On success the plan is already in the cache, as the household's latest. */
async function makePlan(
  dispatch: ApiDispatch,
  attempt: Attempt,
  onStep: (step: GenerationStep) => void,
  signal: AbortSignal,
) {
  const started = await dispatch(generationApi.endpoints.startGeneration.initiate(attempt));
  if (!started.data || signal.aborted) return { failure: started.error };
  // The request's allergies are now the household's, and what is stored may conflict with them.
  dispatch(api.util.invalidateTags(['Plan', 'FavoritePlans', 'Recipes']));

  const outcome = await followGeneration(started.data.generationId, onStep, signal);
  if ('planId' in outcome) {
    await dispatch(planApi.endpoints.plan.initiate(outcome.planId, { subscribe: false }));
    dispatch(
      planApi.util.updateQueryData('preferences', undefined, () => ({
        preferences: attempt.request,
        latestPlanId: outcome.planId,
      })),
    );
  }
  return outcome;
}

/** Makes plans, one at a time, and rejoins the one that was being made when the page was left. */
export function useGeneration() {
  const dispatch = useApiDispatch();
  const userId = useCurrentUser().user?.id;
  const [state, setState] = useState<GenerationState>(() => {
    const left = findAttempt(userId);
    return left ? { status: 'running', attempt: left } : { status: 'idle' };
  });

  const attempt = state.status === 'running' ? state.attempt : undefined;
  useEffect(() => {
    if (!attempt) return;
    const leaving = new AbortController();
    const onStep = (step: GenerationStep) => setState({ status: 'running', attempt, step });
    void makePlan(dispatch, attempt, onStep, leaving.signal).then((outcome) => {
      if (leaving.signal.aborted) return;
      dispatch(api.util.invalidateTags(['Preferences', 'PlanHistory']));
      if ('planId' in outcome) {
        keepAttempt(null);
        setState({ status: 'done' });
        return;
      }
      const failure = isApiFailure(outcome.failure) ? outcome.failure : undefined;
      if (isUnanswered(failure)) forgetUnlessLeaving(attempt);
      else keepAttempt(null);
      setState({ status: 'failed', attempt, failure });
      reportFailedAttempt(attempt, failure);
    });
    return () => leaving.abort();
  }, [attempt, dispatch]);

  const start = useCallback(
    (request: PlanRequest, isRegeneration = false) => {
      const asked = {
        key: nanoid(),
        userId,
        startedAtMs: Date.now(),
        request: withHouseholdDates(request),
        isRegeneration,
      };
      keepAttempt(asked);
      setState({ status: 'running', attempt: asked });
    },
    [userId],
  );

  return { state, start };
}
