import type { IngredientSummary } from '@larder/contracts';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Dialog, DialogContent, DialogFooter } from '../../components/ui/dialog.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input, Select } from '../../components/ui/input.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { groceryApi } from './grocery-api.ts';
import { readTypedNumber } from './typed-number.ts';

const unitsOf = ({ packages, piece, gramsPerCup }: IngredientSummary) => [
  ...packages
    .filter(({ label }) => !(piece && label === 'each'))
    .map(({ label }) => ({ value: label, label })),
  ...(piece ? [{ value: 'piece', label: piece.many }] : []),
  ...(gramsPerCup ? [{ value: 'cup', label: 'cups' }] : []),
  { value: 'lb', label: 'pounds' },
  { value: 'oz', label: 'ounces' },
  { value: 'g', label: 'grams' },
];

interface StockDialogProps {
  food: IngredientSummary;
  /** What the pantry holds of it now, in words. */
  current?: string;
  onClose: (isSaved: boolean) => void;
}

export function StockDialog({ food, current, onClose }: StockDialogProps) {
  const [stockPantry, { isLoading }] = groceryApi.useStockPantryMutation();
  const [error, setError] = useState<string>();

  async function save(value: FormValues) {
    const amount = readTypedNumber(value('amount'));
    if (!amount) {
      setError('Enter a number, such as 2 or 1½');
      return;
    }
    const reply = await stockPantry({ ingredientId: food.id, amount, unit: value('unit') });
    if (reply.error) setError(errorMessage(reply.error));
    else onClose(true);
  }

  return (
    <Dialog open onOpenChange={() => onClose(false)}>
      <DialogContent
        title={<span className="block first-letter:uppercase">{food.name}</span>}
        description={
          current ? `You have ${current}. How much is there now?` : 'How much do you have?'
        }
      >
        <form onSubmit={withFormValues(save)}>
          <div className="grid grid-cols-[2fr_3fr] gap-3">
            <Field label="Amount" error={error}>
              <Input
                autoFocus
                name="amount"
                inputMode="decimal"
                autoComplete="off"
                defaultValue="1"
                onFocus={(event) => event.target.select()}
              />
            </Field>
            <Field label="Unit">
              <Select name="unit">
                {unitsOf(food).map(({ value, label }) => (
                  <option key={value} value={value}>
                    {label}
                  </option>
                ))}
              </Select>
            </Field>
          </div>
          <DialogFooter>
            <Button type="submit" loading={isLoading}>
              Save to pantry
            </Button>
          </DialogFooter>
        </form>
      </DialogContent>
    </Dialog>
  );
}
