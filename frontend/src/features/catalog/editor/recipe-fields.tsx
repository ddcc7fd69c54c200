import { CUISINES } from '@larder/contracts/plan-options';
import type { ChangeEvent } from 'react';
import { Checkbox } from '../../../components/ui/checkbox.tsx';
import { Chip } from '../../../components/ui/chip.tsx';
import { Field, Fieldset } from '../../../components/ui/field.tsx';
import { Input, Select, Textarea } from '../../../components/ui/input.tsx';
import { MEAL_LABELS, MEAL_TYPES, type MealType } from '../../../lib/plan.ts';
import { IngredientReview } from './ingredient-review.tsx';
import type { FormState } from './recipe-form-state.ts';

type TextField = 'name' | 'description' | 'servings' | 'minutes' | 'lines' | 'steps';

interface RecipeFieldsProps {
  form: FormState;
  errors: Partial<Record<string, string>>;
  onChange: (change: Partial<FormState>) => void;
}

export function RecipeFields({ form, errors, onChange }: RecipeFieldsProps) {
  const bind = (name: TextField) => ({
    value: form[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onChange({ [name]: event.target.value }),
  });
  const setMeal = (meal: MealType, isOn: boolean) =>
    onChange({
      meals: MEAL_TYPES.filter((type) => (type === meal ? isOn : form.meals.includes(type))),
    });

  return (
    <div className="space-y-5">
      <Field label="Name" error={errors.name}>
        <Input autoFocus autoComplete="off" {...bind('name')} />
      </Field>
      <div className="grid grid-cols-2 gap-4 sm:grid-cols-3">
        <Field label="Servings" error={errors.servings}>
          <Input inputMode="numeric" {...bind('servings')} />
        </Field>
        <Field label="Total minutes" error={errors.minutes}>
          <Input inputMode="numeric" {...bind('minutes')} />
        </Field>
        <Field label="Cuisine" className="max-sm:col-span-2">
          <Select
            value={form.cuisine ?? ''}
            onChange={({ target }) =>
              onChange({ cuisine: CUISINES.find((cuisine) => cuisine === target.value) ?? null })
            }
          >
            <option value="">Other</option>
            {CUISINES.map((cuisine) => (
              <option key={cuisine}>{cuisine}</option>
            ))}
          </Select>
        </Field>
      </div>
      <div className="grid items-start gap-4 md:grid-cols-2">
        <Field label="Ingredients" hint="One to a line, with its amount." error={errors.lines}>
          <Textarea className="field-sizing-content min-h-40 leading-7" {...bind('lines')} />
        </Field>
        <IngredientReview
          form={form}
          onChoose={(text, id) =>
            onChange({ chosenFoods: new Map(form.chosenFoods).set(text, id) })
          }
        />
      </div>
      <Field label="Steps" hint="One to a line." error={errors.steps}>
        <Textarea className="field-sizing-content min-h-28" {...bind('steps')} />
      </Field>
      <Field label="Description (optional)" error={errors.description}>
        <Input autoComplete="off" {...bind('description')} />
      </Field>
      <Fieldset legend="Plan it for" error={errors.meals}>
        <div className="flex flex-wrap gap-2">
          {MEAL_TYPES.map((meal) => (
            <Chip
              key={meal}
              label={MEAL_LABELS[meal]}
              checked={form.meals.includes(meal)}
              onChange={({ target }) => setMeal(meal, target.checked)}
            />
          ))}
        </div>
      </Fieldset>
      <Checkbox
        label="Good as leftovers the next day"
        checked={form.keeps}
        onChange={({ target }) => onChange({ keeps: target.checked })}
      />
    </div>
  );
}
