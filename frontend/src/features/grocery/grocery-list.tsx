import type { GroceryItem, Plan } from '@larder/contracts';
import { useCallback, useDeferredValue } from 'react';
import { EmptyState } from '../../components/ui/empty-state.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { errorMessage } from '../../lib/api-error.ts';
import { ownListPath } from '../../lib/shopping/list-api.ts';
import { useShoppingList } from '../../lib/shopping/use-shopping-list.ts';
import { ItemExtras } from './item-extras.tsx';
import { ListSkeleton } from './list-skeleton.tsx';
import { ListView } from './list-view.tsx';
import { ShareDialog } from './share-dialog.tsx';

export default function GroceryList({ plan }: { plan: Plan }) {
  const listPath = ownListPath(plan.id);
  const state = useShoppingList(listPath);
  const { list } = state;
  // Deferred, so that drawing some seventy rows never blocks a tap.
  const isReady = useDeferredValue(list !== undefined, false);
  const renderExtras = useCallback(
    (item: GroceryItem) => <ItemExtras plan={plan} item={item} />,
    [plan],
  );

  if (list && isReady) {
    return (
      <ListView
        {...{ listPath, list, state }}
        owner={{
          actions: <ShareDialog planId={plan.id} />,
          renderExtras,
        }}
      />
    );
  }
  if (state.isGone) {
    return (
      <EmptyState as="h3" title="This plan was deleted" description="Its list went with it." />
    );
  }
  if (!list && state.error) {
    return (
      <ErrorState
        as="h3"
        title="Unable to load your grocery list"
        message={errorMessage(state.error)}
        onRetry={state.refetch}
      />
    );
  }
  return <ListSkeleton label="Loading your grocery list" />;
}
