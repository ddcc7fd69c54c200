import type { ReactNode } from 'react';
import { ErrorBoundary } from '../../components/ui/error-boundary.tsx';
import { ErrorState } from '../../components/ui/error-state.tsx';
import { PromptSuspense } from '../../components/ui/prompt-suspense.tsx';
import { Skeleton } from '../../components/ui/skeleton.tsx';

const failure = (
  <ErrorState
    as="h3"
    title="This part didn't load"
    message="Your connection may have dropped, or Larder was just updated."
    onRetry={() => location.reload()}
  />
);

/** A large part of the plan whose code loads on demand. If it cannot, the meals stay readable. */
export function LazyPanel({ children }: { children: ReactNode }) {
  return (
    <ErrorBoundary fallback={failure}>
      <PromptSuspense fallback={<Skeleton className="h-96" />}>{children}</PromptSuspense>
    </ErrorBoundary>
  );
}
