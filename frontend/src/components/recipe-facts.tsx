import { clsx } from 'clsx';
import { formatDollars, formatNumber } from '../lib/format.ts';
import type { ShownRecipe } from '../lib/recipe-text.ts';

const HIGHLIGHTED_SODIUM_MG = 500;

export const isHighInSodium = (sodiumMg: number) => Math.round(sodiumMg) > HIGHLIGHTED_SODIUM_MG;

interface RecipeFactsProps {
  recipe: Pick<ShownRecipe, 'timeInMinutes' | 'cost' | 'nutrition'>;
  className?: string;
}

export function RecipeFacts({
  recipe: { timeInMinutes, cost, nutrition },
  className,
}: RecipeFactsProps) {
  const isSalty = isHighInSodium(nutrition.sodium);
  return (
    <ul
      className={clsx(
        'flex flex-wrap gap-x-3 gap-y-1 text-sm text-muted-foreground tabular-nums [&_b]:font-semibold [&_b]:text-foreground',
        className,
      )}
    >
      <li>
        <b>{timeInMinutes}</b> min
      </li>
      <li>
        <b>{formatDollars(cost)}</b> a serving
      </li>
      <li>
        <b>{formatNumber(nutrition.calories)}</b> kcal
      </li>
      <li>
        {isSalty ? (
          <mark className="rounded-md bg-warning-soft px-1.5 py-0.5 font-semibold text-warning">
            {formatNumber(nutrition.sodium)} mg sodium
            <span className="sr-only"> (over {HIGHLIGHTED_SODIUM_MG} mg)</span>
          </mark>
        ) : (
          <>
            <b>{formatNumber(nutrition.sodium)}</b> mg sodium
          </>
        )}
      </li>
    </ul>
  );
}
