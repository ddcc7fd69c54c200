import { useParams } from 'react-router-dom';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PageHeading } from '../../components/ui/page-heading.tsx';
import { errorMessage, isApiFailure } from '../../lib/api-error.ts';
import { sharedListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';
import { ListSkeleton } from './list-skeleton.tsx';
import { ListView } from './list-view.tsx';

export default function SharedListPage() {
  const listPath = sharedListPath(useParams().token ?? '');
  const state = useShoppingList(listPath);
  const { list, error } = state;

  if (state.isGone || (isApiFailure(error) && error.status === 400)) {
    return (
      <EmptyState
        as="h1"
        picture="key"
        title="This link no longer works"
        description="It was turned off, or its plan was deleted. Ask for a new one."
      />
    );
  }
  if (!list && error) {
    return (
      <ErrorState
        as="h1"
        title="Unable to load this list"
        message={errorMessage(error)}
        onRetry={state.refetch}
      />
    );
  }
  return (
    <div className="page-narrow">
      <PageHeading eyebrow="Shared with you" title="Grocery List" className="mb-4!" />
      <div className="card max-sm:-mx-4 max-sm:rounded-none max-sm:border-x-0 max-sm:px-4">
        {list ? (
          <ListView {...{ listPath, list, state }} />
        ) : (
          <ListSkeleton label="Loading the list" />
        )}
      </div>
    </div>
  );
}
