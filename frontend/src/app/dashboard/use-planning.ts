import type { Plan, PlanRequest, WayOut } from '@larder/contracts';
import { useCallback, useLayoutEffect, useRef, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useGeneration } from '../../features/generation/use-generation.ts';
import type { Draft } from '../../features/preferences/draft.ts';
import { usePreferencesQuery } from '../../lib/plan-api.ts';
import { carryForward, withTodaysAllergies } from '../../lib/plan-request.ts';

export type Planning = ReturnType<typeof usePlanning>;

/** The form's unsent changes and the generation under way, which both outlive a change of tab. */
export function usePlanning() {
  const { state, start } = useGeneration();
  const [changes, setChanges] = useState<Partial<Draft>>({});
  const household = usePreferencesQuery(undefined).data?.preferences;
  const navigate = useNavigate();
  const scrolledTo = useRef(0);

  const change = useCallback(
    (more: Partial<Draft>) => setChanges((earlier) => ({ ...earlier, ...more })),
    [],
  );

  const generate = useCallback(
    (request: PlanRequest, isRegeneration = false) => {
      scrolledTo.current = scrollY;
      start(request, isRegeneration);
      if (location.search) void navigate('/dashboard');
      scrollTo(0, 0);
    },
    [start, navigate],
  );

  const takeWayOut = useCallback(
    (request: PlanRequest, wayOut: WayOut['change']) => {
      change(wayOut);
      generate({ ...request, ...wayOut });
    },
    [change, generate],
  );

  const regenerate = useCallback(
    (plan: Plan, wayOut?: WayOut['change']) => {
      const request = carryForward(withTodaysAllergies(plan.request, household), plan);
      if (wayOut) takeWayOut(request, wayOut);
      else generate(request, true);
    },
    [household, generate, takeWayOut],
  );

  useLayoutEffect(() => {
    // A conflict is explained at the top of the page.
    if (state.status === 'failed' && state.failure?.status !== 422) scrollTo(0, scrolledTo.current);
  }, [state]);

  return { generation: state, changes, change, generate, regenerate, takeWayOut };
}
