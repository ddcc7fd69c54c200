import { startTransition, useEffect, useState } from 'react';

/**
 * How many of a view's parts to draw: one more each frame, and then all of them for good.
 * Laid out at once, a whole list would freeze a slow phone for a quarter of a second.
 */
export function usePartsShown(total: number) {
  const [count, setCount] = useState(1);
  useEffect(() => {
    if (count === Infinity) return;
    const frame = requestAnimationFrame(() =>
      startTransition(() => setCount(count + 1 < total ? count + 1 : Infinity)),
    );
    return () => cancelAnimationFrame(frame);
  }, [count, total]);
  return count;
}
