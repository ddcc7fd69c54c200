import { useDeferredValue, useState, type ComponentProps } from 'react';
import { FoodPicture } from '../../components/food-picture.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';
import { countOf, formatDollars } from '../../lib/format.ts';
import type { PlanSlots } from '../../lib/plan-slots.ts';
import { RecipeBadges } from './recipe-badges.tsx';
import { SearchBox } from './search-box.tsx';
import { SearchFailure } from './search-failure.tsx';
import { ShowMore } from './show-more.tsx';
import { useRecipeSearch } from './use-recipe-search.ts';

export default function RecipePicker({
  meal,
  onPick,
  disabled,
}: ComponentProps<PlanSlots['RecipePicker']>) {
  const [text, setText] = useState('');
  const q = useDeferredValue(text.trim());
  // Whoever asks for pancakes at dinner means it.
  const { query, recipes, total } = useRecipeSearch({ q, among: 'all', ...(!q && { meal }) });

  return (
    <div>
      <SearchBox value={text} onChange={setText} />
      <p role="status" className="mt-2 min-h-5 text-sm text-muted-foreground">
        {total === 0 ? 'No recipe matches. Try fewer words.' : total && countOf(total, 'recipe')}
      </p>
      {query.isError ? (
        <SearchFailure query={query} />
      ) : (
        <div className="-mx-2 mt-1 max-h-80 overflow-y-auto p-1">
          {!recipes &&
            [1, 2, 3, 4].map((row) => <Skeleton key={row} className="m-2 h-16 rounded-2xl" />)}
          <ul aria-label="Recipes">
            {recipes?.map((recipe) => (
              <li key={recipe.id}>
                <button
                  type="button"
                  className="flex w-full items-center gap-3 rounded-2xl p-2 text-left transition-colors enabled:hover:bg-muted disabled:cursor-not-allowed disabled:opacity-60"
                  disabled={
                    disabled === true || recipe.incomplete || recipe.allergyConflicts.length > 0
                  }
                  onClick={() => onPick(recipe.id)}
                >
                  <FoodPicture name={recipe.name} className="size-11" />
                  <span className="min-w-0">
                    <span className="block font-semibold">{recipe.name}</span>
                    <span className="block text-sm text-muted-foreground">
                      {recipe.favorite && 'Favorite · '}
                      {recipe.timeInMinutes} min · {formatDollars(recipe.cost)} a serving
                    </span>
                    <RecipeBadges recipe={recipe} />
                  </span>
                </button>
              </li>
            ))}
          </ul>
          <ShowMore query={query} />
        </div>
      )}
    </div>
  );
}
