import type { Child } from './child.ts';

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;

/** Restarts children that crash, more slowly while they keep crashing. Returns the way to stop. */
export function supervise(children: Child[]): () => void {
  let isActive = true;
  for (const child of children) {
    const { name, log } = child.spec;
    let pauseMs = FIRST_PAUSE_MS;
    let startedAt = Date.now();
    child.onCrash = () => {
      const ranWell = Date.now() - startedAt > LONGEST_PAUSE_MS;
      pauseMs = ranWell ? FIRST_PAUSE_MS : Math.min(pauseMs * 2, LONGEST_PAUSE_MS);
      log(name, `Stopped unexpectedly. Restarting in ${pauseMs / 1000} s.`);
      setTimeout(() => {
        startedAt = Date.now();
        if (isActive) child.spawn().catch(() => child.onCrash?.());
      }, pauseMs);
    };
  }
  return () => {
    isActive = false;
  };
}
