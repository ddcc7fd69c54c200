import type { OwnItem } from '@larder/contracts';
import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { Input } from '../../components/ui/input.tsx';
import { withFormValues, type FormValues } from '../../lib/form-values.ts';
import { formatNumber } from '../../lib/format.ts';
import { PRICE_HINT, readTypedPrice } from './typed-number.ts';

const MAX_COST = 1000;
const MAX_TEXT_LENGTH = 120;

export function OwnItemForm({ onAdd }: { onAdd: (item: Pick<OwnItem, 'text' | 'cost'>) => void }) {
  const nameInput = useRef<HTMLInputElement>(null);
  const [error, setError] = useState<string>();

  // Checked here, because offline the server's refusal would come hours later.
  function add(value: FormValues) {
    const text = value('text')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
    const cost = value('cost').trim() ? readTypedPrice(value('cost')) : null;
    if (!text) setError('Name the item');
    else if (text.length > MAX_TEXT_LENGTH)
      setError(`An item may have at most ${MAX_TEXT_LENGTH} characters`);
    else if (cost === undefined) setError(PRICE_HINT);
    else if (cost !== null && cost > MAX_COST)
      setError(`An item may cost at most $${formatNumber(MAX_COST)}`);
    else {
      onAdd({ text, cost });
      setError(undefined);
      nameInput.current?.form?.reset();
      nameInput.current?.focus();
    }
  }

  return (
    <form className="mt-3 max-w-xl" onSubmit={(event) => withFormValues(add)(event)}>
      <div className="flex gap-2 *:scroll-mb-28">
        <Input
          ref={nameInput}
          name="text"
          aria-label="Item to add"
          placeholder="Add an item"
          autoComplete="off"
        />
        <Input
          name="cost"
          aria-label="Its price (optional)"
          placeholder="Price"
          inputMode="decimal"
          autoComplete="off"
          className="w-18 shrink-0"
        />
        <Button type="submit" variant="secondary" size="icon" aria-label="Add item">
          <Plus aria-hidden />
        </Button>
      </div>
      {error && (
        <p role="alert" className="mt-1.5 text-sm font-medium text-destructive">
          {error}
        </p>
      )}
    </form>
  );
}
