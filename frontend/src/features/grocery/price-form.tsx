import type { GroceryItem } from '@larder/contracts';
import { useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { withFormValues } from '../../lib/form-values.ts';
import { PRICE_HINT, readTypedPrice } from './typed-number.ts';

interface PriceFormProps {
  item: GroceryItem;
  isSaving: boolean;
  onSave: (price: number) => void;
  onCancel: () => void;
}

export function PriceForm({ item, isSaving, onSave, onCancel }: PriceFormProps) {
  const [error, setError] = useState<string>();
  return (
    <form
      onSubmit={withFormValues((value) => {
        const price = readTypedPrice(value('price'));
        setError(price === undefined ? PRICE_HINT : undefined);
        if (price !== undefined) onSave(price);
      })}
    >
      <Field
        label={`Your price ${item.packageLabel === 'each' ? 'for one' : `per ${item.packageLabel}`}`}
        hint="Used for this plan and your next ones."
        error={error}
      >
        <Input
          autoFocus
          name="price"
          inputMode="decimal"
          autoComplete="off"
          className="max-w-40 scroll-mb-52"
          defaultValue={item.packagePrice.toFixed(2)}
          onFocus={(event) => event.target.select()}
        />
      </Field>
      <div className="mt-3 flex gap-2">
        <Button type="submit" size="sm" loading={isSaving}>
          Save price
        </Button>
        <Button variant="ghost" size="sm" onClick={onCancel}>
          Cancel
        </Button>
      </div>
    </form>
  );
}
