import type { MealKey } from '@larder/contracts';
import { daysOfCount } from '@larder/contracts/meal-days';
import { MEAL_KEYS, dayCountOf } from '@larder/contracts/plan-options';
import { Checkbox } from '../../components/ui/checkbox.tsx';
import { Fieldset } from '../../components/ui/field.tsx';
import { Select } from '../../components/ui/input.tsx';
import { Switch } from '../../components/ui/switch.tsx';
import { addDays, today } from '../../lib/calendar.ts';
import { countOf } from '../../lib/format.ts';
import { tagLabel } from '../../lib/plan.ts';
import { DayPicker } from './day-picker.tsx';
import { WEEK_COUNTS, mealCountOf, type DraftProps } from './draft.ts';

const COUNT_HINT =
  '5 meals are Monday to Friday, 3 are Monday, Wednesday and Friday, and 1 is the first day.';

export function MealsField({ draft, onChange, errors }: DraftProps) {
  const { meals, mealDays, timeframe, startDate = '' } = draft;
  const start = Number.isNaN(Date.parse(startDate)) ? today() : startDate;
  const dates = Array.from({ length: dayCountOf(timeframe) }, (_, day) => addDays(start, day));
  const counts = timeframe === 'weekly' ? WEEK_COUNTS : [dates.length];
  const isPartial = MEAL_KEYS.some(
    (meal) => meals[meal] && mealCountOf(draft, meal) < dates.length,
  );

  const daysOf = (meal: MealKey) =>
    mealDays?.[meal] ?? daysOfCount(mealCountOf(draft, meal), dates.length, start);

  return (
    <Fieldset
      legend="Meals to Include"
      error={errors.meals}
      hint={isPartial && !mealDays && COUNT_HINT}
    >
      <div className="space-y-1.5">
        {MEAL_KEYS.map((meal) => (
          <div key={meal}>
            <div className="flex min-h-11 items-center justify-between gap-3">
              <Checkbox
                label={tagLabel(meal)}
                checked={meals[meal]}
                aria-invalid={errors.meals ? true : undefined}
                onChange={({ target }) => onChange({ meals: { ...meals, [meal]: target.checked } })}
              />
              {mealDays ? (
                <span className="text-sm text-muted-foreground">
                  {meals[meal] && countOf(daysOf(meal).length, 'meal')}
                </span>
              ) : (
                <Select
                  aria-label={`${tagLabel(meal)} count`}
                  className="w-32"
                  disabled={!meals[meal]}
                  value={mealCountOf(draft, meal)}
                  onChange={({ target }) =>
                    onChange({ meals: { ...meals, [`${meal}Count`]: Number(target.value) } })
                  }
                >
                  {counts.map((count) => (
                    <option key={count} value={count}>
                      {countOf(count, 'meal')}
                    </option>
                  ))}
                </Select>
              )}
            </div>
            {mealDays && meals[meal] && (
              <DayPicker
                label={`${tagLabel(meal)} days`}
                dates={dates}
                days={daysOf(meal)}
                onChange={(days) => onChange({ mealDays: { ...mealDays, [meal]: days } })}
              />
            )}
          </div>
        ))}
      </div>
      {(dates.length > 1 || mealDays) && (
        <Switch
          className="mt-2"
          label="Pick the days myself"
          checked={mealDays !== undefined}
          onChange={({ target }) => onChange({ mealDays: target.checked ? {} : undefined })}
        />
      )}
    </Fieldset>
  );
}
