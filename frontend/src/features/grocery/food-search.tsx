import type { IngredientSummary } from '@larder/contracts';
import { Plus } from 'lucide-react';
import { Button } from '../../components/ui/button.tsx';
import { Field } from '../../components/ui/field.tsx';
import { Input } from '../../components/ui/input.tsx';
import { withFormValues } from '../../lib/form-values.ts';
import { findFoods } from './find-foods.ts';

interface FoodSearchProps {
  foods: IngredientSummary[];
  text: string;
  onTextChange: (text: string) => void;
  onPick: (food: IngredientSummary) => void;
}

export function FoodSearch({ foods, text, onTextChange, onPick }: FoodSearchProps) {
  // Tap water has no package, and is never on a list.
  const matches = findFoods(
    foods.filter(({ packages }) => packages.length > 0),
    text,
  );
  return (
    <form onSubmit={withFormValues(() => matches[0] && onPick(matches[0]))}>
      <Field label="Add a food" className="max-w-md">
        <Input
          type="search"
          placeholder="Rice, eggs, olive oil…"
          autoComplete="off"
          value={text}
          onChange={(event) => onTextChange(event.target.value)}
        />
      </Field>
      <div aria-live="polite" className="flex flex-wrap gap-2 not-empty:mt-3">
        {matches.map((food) => (
          <Button key={food.id} variant="secondary" size="sm" onClick={() => onPick(food)}>
            <Plus aria-hidden /> {food.name}
          </Button>
        ))}
        {text.trim() && matches.length === 0 && (
          <p className="text-sm text-muted-foreground">
            No food by that name. Try a shorter or plainer one.
          </p>
        )}
      </div>
    </form>
  );
}
