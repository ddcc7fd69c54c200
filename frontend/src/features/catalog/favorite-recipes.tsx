import { clsx } from 'clsx';
import { RotateCw } from 'lucide-react';
import { Button, ButtonLink } from '../../components/ui/button.tsx';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { useFavoriteRecipesQuery } from './catalog-api.ts';
import { LoadingCards } from './loading-cards.tsx';
import { RecipeGrid } from './recipe-grid.tsx';

export default function FavoriteRecipes() {
  const { data, error, isFetching, refetch } = useFavoriteRecipesQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });

  if (error) {
    const title = 'Unable to load favorite recipes';
    return <ErrorState title={title} message={errorMessage(error)} onRetry={refetch} />;
  }
  return (
    <section>
      <div className="mb-5 flex items-start justify-between gap-3">
        <div>
          <h2 className="text-2xl">Your favorite recipes</h2>
          <p className="mt-1 text-muted-foreground">New plans bring these around more often.</p>
        </div>
        <Button
          variant="outline"
          size="sm"
          className="shrink-0 max-sm:size-9 max-sm:p-0"
          onClick={() => void refetch()}
        >
          <RotateCw aria-hidden className={clsx(isFetching && 'animate-spin')} />{' '}
          <span className="max-sm:sr-only">Refresh</span>
        </Button>
      </div>
      {!data && <LoadingCards label="Loading your favorite recipes" />}
      {data && <RecipeGrid recipes={data} />}
      {data?.length === 0 && (
        <EmptyState
          as="h3"
          picture="heart"
          title="No favorite recipes yet"
          description="Choose the heart on any meal that you would gladly cook again."
          action={<ButtonLink to="/dashboard?view=recipes">Browse recipes</ButtonLink>}
        />
      )}
    </section>
  );
}
