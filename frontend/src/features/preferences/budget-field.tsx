import { dayCountOf } from '@larder/contracts/plan-options';
import { useState } from 'react';
import { Field, Fieldset } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { Slider } from '../../components/ui/slider.tsx';
import { formatDollars } from '../../lib/format.ts';
import type { DraftProps } from './draft.ts';
import { parseDollars } from './parse-dollars.ts';

const SLIDER = { min: 10, max: 500, step: 5 };

export function BudgetField({ draft, onChange, errors }: DraftProps) {
  const { budget, peopleCount, timeframe } = draft;
  const [typed, setTyped] = useState('');
  // What was typed stays as typed for as long as it is what the budget says.
  const text = Object.is(parseDollars(typed), budget) ? typed : String(budget || '');
  const perPersonPerDay = budget / peopleCount / dayCountOf(timeframe);
  return (
    <Fieldset legend="Grocery Budget" error={errors.budget}>
      <div className="mb-2 flex items-center gap-3">
        <Field label="Budget in dollars" hideLabel className="relative w-28 shrink-0">
          <span aria-hidden className="absolute top-1/2 left-3.5 -translate-y-1/2 font-semibold">
            $
          </span>
          <Input
            inputMode="decimal"
            autoComplete="off"
            className="pl-7 font-semibold tabular-nums"
            aria-invalid={errors.budget ? true : undefined}
            value={text}
            onChange={({ target: { value } }) => {
              setTyped(value);
              onChange({ budget: parseDollars(value) });
            }}
          />
        </Field>
        {perPersonPerDay > 0 && (
          <p className="text-sm text-muted-foreground">
            <b className="font-semibold text-foreground">{formatDollars(perPersonPerDay)}</b> per
            person per day
          </p>
        )}
      </div>
      <Slider
        aria-label="Grocery Budget"
        {...SLIDER}
        value={Math.min(SLIDER.max, budget || SLIDER.min)}
        aria-valuetext={formatDollars(budget || SLIDER.min)}
        onValueChange={(amount) => onChange({ budget: amount })}
      />
    </Fieldset>
  );
}
