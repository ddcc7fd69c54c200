import { ErrorState } from '../../components/ui/error-state.tsx';
import { errorMessage } from '../../lib/api-error.ts';

export function SearchFailure({ query }: { query: { error?: unknown; refetch: () => unknown } }) {
  return (
    <ErrorState
      as="h3"
      title="Unable to load recipes"
      message={errorMessage(query.error)}
      onRetry={query.refetch}
    />
  );
}
