import type { PlanMetadata, PlanRequest, Refusal } from '@larder/contracts';
import { CUISINES, DIETS, PLAN_LIMITS } from '@larder/contracts/plan-options';
import { useState, type SubmitEvent } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '../../components/ui/button.tsx';
import { Checkbox } from '../../components/ui/checkbox.tsx';
import { Chip } from '../../components/ui/chip.tsx';
import { Field, Fieldset } from '../../components/ui/field.tsx';
import { Stepper } from '../../components/ui/stepper.tsx';
import { tagLabel } from '../../lib/plan.ts';
import { BudgetField } from './budget-field.tsx';
import { findErrors, toRequest, toggled, type DraftProps } from './draft.ts';
import { FoodTagsField } from './food-tags-field.tsx';
import { KitchenFields } from './kitchen-fields.tsx';
import { MealsField } from './meals-field.tsx';
import { NutritionFields } from './nutrition-fields.tsx';
import { TimeframeField } from './timeframe-field.tsx';

export const PREFERENCES_FORM_ID = 'meal-preferences';

interface PreferencesFormProps extends Omit<DraftProps, 'errors'> {
  /** Why the last request made no plan. */
  refusal?: Refusal;
  readings?: Pick<PlanMetadata, 'allergyReadings' | 'dislikeReadings'>;
  isGenerating: boolean;
  onSubmit: (request: PlanRequest) => void;
}

export function PreferencesForm({
  draft,
  onChange,
  refusal,
  readings,
  isGenerating,
  onSubmit,
}: PreferencesFormProps) {
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const ownErrors = findErrors(draft);
  const wasNotUnderstood = refusal?.code === 'not_understood';
  // A tag that was not understood has a question of its own under its field.
  const refusedFields = (!wasNotUnderstood && refusal?.fields) || {};
  const errors = {
    ...Object.fromEntries(
      Object.entries(refusedFields).map(([path, message]) => [path.replace(/\..*/, ''), message]),
    ),
    ...(wasSubmitted && ownErrors),
  };
  const field = { draft, onChange, errors };

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const isValid = Object.keys(ownErrors).length === 0;
    flushSync(() => setWasSubmitted(!isValid));
    if (isValid) onSubmit(toRequest(draft));
    else event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }

  return (
    <form id={PREFERENCES_FORM_ID} aria-label="Meal Preferences" noValidate onSubmit={submit}>
      <fieldset disabled={isGenerating} className="min-w-0 space-y-6">
        <TimeframeField {...field} />
        <BudgetField {...field} />
        <MealsField {...field} />
        <Field label="Number of People" hint="Each person is one adult portion.">
          <Stepper
            noun="people"
            {...PLAN_LIMITS.people}
            value={draft.peopleCount}
            onValueChange={(peopleCount) => onChange({ peopleCount })}
          />
        </Field>
        <hr />
        <NutritionFields {...field} />
        <Fieldset legend="Dietary Restrictions" hint="Keto is not for children or pregnancy.">
          <div className="grid grid-cols-2 gap-x-3 gap-y-1">
            {DIETS.map((diet) => (
              <Checkbox
                key={diet}
                label={tagLabel(diet)}
                checked={draft.dietaryRestrictions.includes(diet)}
                onChange={() =>
                  onChange({ dietaryRestrictions: toggled(draft.dietaryRestrictions, diet) })
                }
              />
            ))}
          </div>
        </Fieldset>
        <FoodTagsField
          list="allergies"
          knownReadings={readings?.allergyReadings}
          wasNotUnderstood={wasNotUnderstood}
          {...field}
        />
        <hr />
        <Fieldset legend="Preferred Cuisines">
          <div className="flex flex-wrap gap-1.5">
            {CUISINES.map((cuisine) => (
              <Chip
                key={cuisine}
                label={cuisine}
                checked={draft.preferredCuisines.includes(cuisine)}
                onChange={() =>
                  onChange({ preferredCuisines: toggled(draft.preferredCuisines, cuisine) })
                }
              />
            ))}
          </div>
        </Fieldset>
        <FoodTagsField
          list="dislikes"
          knownReadings={readings?.dislikeReadings}
          wasNotUnderstood={wasNotUnderstood}
          {...field}
        />
        <KitchenFields {...field} />
        <Button type="submit" variant="accent" size="lg" className="w-full" loading={isGenerating}>
          {isGenerating ? 'Generating Meal Plan...' : 'Generate Meal Plan'}
        </Button>
      </fieldset>
    </form>
  );
}
