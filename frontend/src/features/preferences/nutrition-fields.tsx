import { PLAN_LIMITS } from '@larder/contracts/plan-options';
import { Alert } from '../../components/ui/alert.tsx';
import { Checkbox } from '../../components/ui/checkbox.tsx';
import { Fieldset } from '../../components/ui/field.tsx';
import { Slider } from '../../components/ui/slider.tsx';
import { formatNumber } from '../../lib/format.ts';
import type { DraftProps } from './draft.ts';

interface DailyFigureProps {
  legend: string;
  checkboxLabel: string;
  sliderLabel: string;
  hint: string;
  unit: string;
  range: { min: number; max: number; step: number };
  askClinicianBelow: number;
  enabled: boolean;
  value: number;
  onChange: (enabled: boolean, value: number) => void;
}

function DailyFigure({ enabled, value, unit, onChange, ...field }: DailyFigureProps) {
  const valueText = `${formatNumber(value)} ${unit}`;
  return (
    <Fieldset legend={field.legend} hint={field.hint}>
      <Checkbox
        label={field.checkboxLabel}
        checked={enabled}
        onChange={({ target }) => onChange(target.checked, value)}
      />
      {enabled && (
        <>
          <p className="mt-2 text-sm text-muted-foreground">
            <b className="text-base font-semibold text-foreground">{valueText}</b> per person per
            day
          </p>
          <Slider
            aria-label={field.sliderLabel}
            aria-valuetext={valueText}
            {...field.range}
            value={value}
            onValueChange={(next) => onChange(true, next)}
          />
          {value < field.askClinicianBelow && (
            <Alert variant="warning" className="mt-2 p-3">
              Ask a clinician before going below {formatNumber(field.askClinicianBelow)} {unit} a
              day.
            </Alert>
          )}
        </>
      )}
    </Fieldset>
  );
}

export function NutritionFields({ draft, onChange }: DraftProps) {
  return (
    <>
      <DailyFigure
        legend="Calorie Preference"
        checkboxLabel="Set a daily calorie goal"
        sliderLabel="Daily calorie goal"
        hint="Calorie goals are not for children or pregnancy."
        unit="kcal"
        range={{ ...PLAN_LIMITS.calories, step: 50 }}
        askClinicianBelow={1200}
        enabled={draft.caloriePreference.enabled}
        value={draft.caloriePreference.targetCalories}
        onChange={(enabled, targetCalories) =>
          onChange({ caloriePreference: { enabled, targetCalories } })
        }
      />
      <DailyFigure
        legend="Sodium Restriction"
        checkboxLabel="Limit daily sodium"
        sliderLabel="Daily sodium limit"
        hint="The general daily limit is 2,300 mg, and 1,500 mg is the ideal."
        unit="mg"
        range={{ ...PLAN_LIMITS.sodiumMg, step: 100 }}
        askClinicianBelow={1500}
        enabled={draft.sodiumRestriction.enabled}
        value={draft.sodiumRestriction.maxSodiumPerDay}
        onChange={(enabled, maxSodiumPerDay) =>
          onChange({ sodiumRestriction: { enabled, maxSodiumPerDay } })
        }
      />
    </>
  );
}
