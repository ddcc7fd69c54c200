import type { Plan, ReplyOf, routes } from '@larder/contracts';
import { useEffect, useRef, useState } from 'react';
import { Alert } from '../../components/ui/alert.tsx';
import { Button } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { WaysOut } from '../../components/ways-out.tsx';
import { ProgressPanel } from '../../features/generation/progress-panel.tsx';
import { FIRST_DRAFT } from '../../features/preferences/draft.ts';
import { PreferencesCard } from '../../features/preferences/preferences-card.tsx';
import {
  PREFERENCES_FORM_ID,
  PreferencesForm,
} from '../../features/preferences/preferences-form.tsx';
import { carryForward } from '../../lib/plan-request.ts';
import PlanPane from './plan-pane.tsx';
import type { Planning } from './use-planning.ts';

const emptyPrompt = (
  <EmptyState
    className="card py-12 lg:sticky lg:top-24 lg:py-24"
    picture="skillet"
    title="Your meal plan will appear here"
    description="Tell us who you are feeding and what you can spend. You get every recipe, and one grocery list priced for the checkout."
    action={
      <Button type="submit" form={PREFERENCES_FORM_ID} size="lg" className="max-lg:hidden">
        Plan with these preferences
      </Button>
    }
  />
);

interface GeneratePanesProps {
  remembered: ReplyOf<typeof routes.getPreferences>;
  shownId: number | undefined;
  plan: Plan | undefined;
  planning: Planning;
}

/** The form, and beside it the prompt, the progress or the plan. */
export default function GeneratePanes({ remembered, shownId, plan, planning }: GeneratePanesProps) {
  const { generation } = planning;
  // Folding or unfolding the form by hand holds until the next generation.
  const [toggledDuring, setToggledDuring] = useState<typeof generation>();
  const result = useRef<HTMLDivElement>(null);

  const isGenerating = generation.status === 'running';
  const failure = generation.status === 'failed' ? generation.failure : undefined;
  const isNotUnderstood = failure?.code === 'not_understood';
  const isConflict = failure?.status === 422 && !isNotUnderstood;

  useEffect(() => {
    if (isGenerating) result.current?.focus({ preventScroll: true });
  }, [isGenerating]);

  const preferences = remembered.preferences ?? FIRST_DRAFT;
  const isLatest = plan !== undefined && plan.id === remembered.latestPlanId;
  const draft = {
    ...(isLatest ? carryForward(preferences, plan) : preferences),
    ...planning.changes,
  };
  const canFold = shownId !== undefined || isConflict;
  const needsForm =
    isNotUnderstood ||
    (generation.status === 'failed' && !isConflict && !generation.attempt.isRegeneration);
  const isToggled = toggledDuring === generation;
  const isFolded = isGenerating || (canFold && needsForm === isToggled);

  return (
    <>
      <PreferencesCard
        draft={draft}
        isFolded={isFolded}
        onToggle={
          canFold && !isGenerating
            ? () => setToggledDuring(isToggled ? undefined : generation)
            : undefined
        }
      >
        <PreferencesForm
          draft={draft}
          onChange={planning.change}
          refusal={failure}
          readings={plan?.metadata}
          isGenerating={isGenerating}
          onSubmit={(request) => {
            planning.change({ ...request, typed: undefined });
            planning.generate(request);
          }}
        />
      </PreferencesCard>
      <div ref={result} tabIndex={-1} className="space-y-4 self-stretch outline-none">
        {generation.status === 'failed' && isConflict && (
          <Alert
            variant="destructive"
            title="No plan can keep all of these rules"
            action={
              <WaysOut
                ways={failure.waysOut ?? []}
                onChoose={(change) => planning.takeWayOut(generation.attempt.request, change)}
              />
            }
          >
            {failure.message}
          </Alert>
        )}
        {isGenerating && <ProgressPanel step={generation.step} />}
        {!isGenerating && shownId === undefined && !isConflict && emptyPrompt}
        {!isGenerating && shownId !== undefined && (
          <PlanPane id={shownId} onRegenerate={planning.regenerate} />
        )}
      </div>
    </>
  );
}
