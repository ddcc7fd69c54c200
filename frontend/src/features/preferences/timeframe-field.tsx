import { PLAN_LIMITS, dayCountOf } from '@larder/contracts/plan-options';
import { Field, Fieldset } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { Stepper } from '../../components/ui/stepper.tsx';
import { today } from '../../lib/calendar.ts';
import { moveStart } from '../../lib/plan-request.ts';
import { changeTimeframe, isCustom, type DraftProps } from './draft.ts';

const FIRST_CUSTOM = 'custom-5';

const TIMEFRAMES = [
  { value: 'daily', label: 'Day' },
  { value: 'weekly', label: 'Week' },
  { value: FIRST_CUSTOM, label: 'Custom' },
];

export function TimeframeField({ draft, onChange, errors }: DraftProps) {
  const startDate = draft.startDate ?? today();
  return (
    <Fieldset legend="Planning Timeframe">
      <SegmentedControl
        label="Length of the plan"
        options={TIMEFRAMES}
        value={isCustom(draft) ? FIRST_CUSTOM : draft.timeframe}
        onValueChange={(timeframe) => onChange(changeTimeframe(draft, timeframe))}
      />
      {isCustom(draft) && (
        <Field label="Number of Days" className="mt-4">
          <Stepper
            noun="days"
            {...PLAN_LIMITS.days}
            value={dayCountOf(draft.timeframe)}
            onValueChange={(days) => onChange(changeTimeframe(draft, `custom-${days}`))}
          />
        </Field>
      )}
      <Field label="Start Date" className="mt-4" error={errors.startDate}>
        <Input
          type="date"
          min={today()}
          max="2099-12-31"
          value={startDate}
          onChange={({ target: { value } }) =>
            onChange({ mealDays: moveStart(draft, startDate, value).mealDays, startDate: value })
          }
        />
      </Field>
    </Fieldset>
  );
}
