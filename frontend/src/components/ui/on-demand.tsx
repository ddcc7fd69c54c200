import type { ReactNode } from 'react';
import { ErrorBoundary } from './error-boundary.tsx';
import { PromptSuspense } from './prompt-suspense.tsx';

/** Holds a part whose code loads only when it is needed. The page stays up if that code cannot load. */
export function OnDemand({
  fallback = null,
  children,
}: {
  fallback?: ReactNode;
  children: ReactNode;
}) {
  return (
    <ErrorBoundary fallback={fallback}>
      <PromptSuspense fallback={fallback}>{children}</PromptSuspense>
    </ErrorBoundary>
  );
}
