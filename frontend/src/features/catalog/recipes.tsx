import { Plus } from 'lucide-react';
import { useDeferredValue, useState, type ComponentProps } from 'react';
import { Button } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { Select } from '../../components/ui/input.tsx';
import { SegmentedControl } from '../../components/ui/segmented-control.tsx';
import { countOf } from '../../lib/format.ts';
import { MEAL_LABELS, MEAL_TYPES, type MealType } from '../../lib/plan.ts';
import type { Search } from './catalog-api.ts';
import { RecipeEditor } from './editor/recipe-editor.tsx';
import { LoadingCards } from './loading-cards.tsx';
import { RecipeGrid } from './recipe-grid.tsx';
import { SearchBox } from './search-box.tsx';
import { SearchFailure } from './search-failure.tsx';
import { ShowMore } from './show-more.tsx';
import { useRecipeSearch } from './use-recipe-search.ts';

const SHELVES = [
  { value: 'all', label: 'All' },
  { value: 'own', label: 'Your own' },
  { value: 'neverAgain', label: 'Never again' },
] as const;

const WHEN_EMPTY: Record<Search['among'], ComponentProps<typeof EmptyState>> = {
  all: {
    picture: 'search',
    title: 'No recipe matches',
    description: 'Try fewer words, or one main ingredient.',
  },
  own: {
    picture: 'pot',
    title: 'No recipes of your own yet',
    description:
      'Add a family recipe, and Larder works out its nutrition, cost and allergens and starts planning it.',
  },
  neverAgain: {
    picture: 'plate',
    title: 'Nothing is off the menu',
    description: 'Choose “Never again” on a meal, and new plans leave it out.',
  },
};

export default function Recipes() {
  const [text, setText] = useState('');
  const [among, setAmong] = useState<Search['among']>('all');
  const [meal, setMeal] = useState<MealType>();
  const [isAdding, setIsAdding] = useState(false);
  const q = useDeferredValue(text.trim());
  const { query, recipes, total } = useRecipeSearch({ q, meal, among });

  function showOwn() {
    setIsAdding(false);
    setText('');
    setMeal(undefined);
    setAmong('own');
  }

  return (
    <section>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <h2 className="text-2xl">Recipes</h2>
        <Button onClick={() => setIsAdding(true)}>
          <Plus aria-hidden /> Add a recipe
        </Button>
      </div>
      <div className="mt-5 grid gap-3 sm:grid-cols-[1fr_10rem] lg:grid-cols-[1fr_10rem_22rem]">
        <SearchBox value={text} onChange={setText} />
        <Select
          aria-label="Meal"
          value={meal ?? ''}
          onChange={(event) => setMeal(MEAL_TYPES.find((type) => type === event.target.value))}
        >
          <option value="">Any meal</option>
          {MEAL_TYPES.map((type) => (
            <option key={type} value={type}>
              {MEAL_LABELS[type]}
            </option>
          ))}
        </Select>
        <SegmentedControl
          label="Recipes to show"
          className="whitespace-nowrap sm:max-lg:col-span-2"
          options={SHELVES}
          value={among}
          onValueChange={setAmong}
        />
      </div>
      <p role="status" className="my-4 min-h-5 text-sm text-muted-foreground">
        {total !== undefined && !query.isError && countOf(total, 'recipe')}
      </p>
      {query.isError ? (
        <SearchFailure query={query} />
      ) : (
        <>
          {recipes ? <RecipeGrid recipes={recipes} /> : <LoadingCards label="Loading recipes" />}
          {total === 0 && <EmptyState as="h3" {...WHEN_EMPTY[q || meal ? 'all' : among]} />}
          <ShowMore query={query} />
        </>
      )}
      {isAdding && <RecipeEditor onSaved={showOwn} onCancel={() => setIsAdding(false)} />}
    </section>
  );
}
