import type { LineReading } from '@larder/contracts';
import { Select } from '../../../components/ui/input.tsx';
import { useFoodsQuery } from '../../../lib/shopping/foods-api.ts';

interface FoodSelectProps {
  line: LineReading;
  onChoose: (ingredientId: string) => void;
}

export function FoodSelect({ line, onChoose }: FoodSelectProps) {
  const { data: foods = [] } = useFoodsQuery(undefined);
  return (
    <Select
      aria-label={`Food for ${line.text}`}
      className="min-w-0 flex-1 basis-40"
      value={line.ingredientId ?? ''}
      onChange={(event) => onChoose(event.target.value)}
    >
      <option value="" disabled>
        Choose a food
      </option>
      {line.candidates.length > 0 && (
        <optgroup label="Closest">
          {line.candidates.map(({ ingredientId, name }) => (
            <option key={ingredientId} value={ingredientId}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="All foods">
        {foods.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </optgroup>
    </Select>
  );
}
