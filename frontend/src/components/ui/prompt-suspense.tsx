import { Suspense, useEffect, useReducer, type SuspenseProps } from 'react';

const HELD_MS = 300;
const RETRY_MS = 20;

function Retry({ onRetry }: { onRetry: () => void }) {
  useEffect(() => {
    const retries = setInterval(onRetry, RETRY_MS);
    const end = setTimeout(() => clearInterval(retries), HELD_MS);
    return () => {
      clearInterval(retries);
      clearTimeout(end);
    };
  }, [onRetry]);
  return null;
}

/** React holds a fallback for 300 ms, however soon the code arrives. Rendering again ends the wait. */
export function PromptSuspense({ fallback, children }: SuspenseProps) {
  const [, retry] = useReducer((count: number) => count + 1, 0);
  const waiting = (
    <>
      {fallback}
      <Retry onRetry={retry} />
    </>
  );
  return <Suspense fallback={waiting}>{children}</Suspense>;
}
