import { useEffect, useState } from 'react';

/** Keeps the screen on while mounted, and tells whether the device agreed to. */
export function useWakeLock() {
  const [isHeld, setIsHeld] = useState(false);
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    async function request() {
      try {
        const sentinel = await navigator.wakeLock.request('screen');
        sentinel.addEventListener('release', () => setIsHeld(false));
        setIsHeld(true);
        return sentinel;
      } catch {
        // A low battery, or a browser without the feature. Cooking goes on without it.
        return undefined;
      }
    }
    // The browser lets go whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = request();
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void lock?.then((sentinel) => sentinel?.release());
    };
  }, []);
  return isHeld;
}
