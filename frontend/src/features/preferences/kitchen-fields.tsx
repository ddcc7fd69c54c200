import { PLAN_LIMITS } from '@larder/contracts/plan-options';
import { Field } from '../../components/ui/field.tsx';
import { Select, Textarea } from '../../components/ui/input.tsx';
import { Switch } from '../../components/ui/switch.tsx';
import { useSite } from '../../lib/site.ts';
import type { DraftProps } from './draft.ts';

const TIME_CAPS = [15, 20, 30, 45, 60, 90];

export function KitchenFields({ draft, onChange, errors }: DraftProps) {
  const hasModel = useSite()?.modelConfigured ?? false;
  const { maxMinutes = PLAN_LIMITS.minutes.max } = draft;
  const caps = [...new Set([...TIME_CAPS, maxMinutes])]
    .filter((minutes) => minutes < PLAN_LIMITS.minutes.max)
    .sort((a, b) => a - b);
  return (
    <>
      <Field label="Time per Meal">
        <Select
          value={caps.includes(maxMinutes) ? maxMinutes : ''}
          onChange={({ target }) => onChange({ maxMinutes: Number(target.value) || undefined })}
        >
          <option value="">No limit</option>
          {caps.map((minutes) => (
            <option key={minutes} value={minutes}>
              Up to {minutes} minutes
            </option>
          ))}
        </Select>
      </Field>
      <div className="space-y-2">
        <Switch
          label="Plan leftovers"
          description="A dinner cooked double is the next day's lunch."
          checked={draft.leftovers}
          onChange={({ target }) => onChange({ leftovers: target.checked })}
        />
        <Switch
          label="Buy staples too"
          description="Count whole packages of oil, salt and spices, and not only the share used."
          checked={draft.buyStaples}
          onChange={({ target }) => onChange({ buyStaples: target.checked })}
        />
      </div>
      <Field
        label="Wishes"
        error={errors.wishes}
        hint={
          hasModel
            ? 'Sent to the AI that writes your recipes. Wishes never override an allergy, a diet or a limit.'
            : 'Wishes guide AI-written recipes, which are not switched on here.'
        }
      >
        <Textarea
          rows={2}
          disabled={!hasModel}
          maxLength={PLAN_LIMITS.wishesLength}
          placeholder="The kids love noodles; no oven this week"
          value={draft.wishes ?? ''}
          onChange={({ target }) => onChange({ wishes: target.value })}
        />
      </Field>
    </>
  );
}
