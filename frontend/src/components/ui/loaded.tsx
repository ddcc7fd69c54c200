import type { ReactNode } from 'react';
import { errorMessage } from '../../lib/api-error.ts';
import { Alert } from './alert.tsx';
import { ErrorState } from './error-state.tsx';
import { Skeleton } from './skeleton.tsx';

interface LoadedProps<Data> {
  query: { data?: Data; error?: unknown; refetch: () => unknown };
  failureTitle: string;
  skeletonClass: string;
  children: (data: Data) => ReactNode;
}

/** The body of a card that waits for a query. A failed refresh keeps what is on screen, and says so. */
export function Loaded<Data>({ query, failureTitle, skeletonClass, children }: LoadedProps<Data>) {
  const { data, error, refetch } = query;
  const message = error ? errorMessage(error) : undefined;
  if (data === undefined) {
    if (!message) return <Skeleton className={skeletonClass} />;
    return <ErrorState as="h3" title={failureTitle} message={message} onRetry={refetch} />;
  }
  return (
    <>
      {message && (
        <Alert variant="warning" title="This may be out of date" className="mb-4">
          {message}
        </Alert>
      )}
      {children(data)}
    </>
  );
}
