import type { PlanRequest } from '@larder/contracts';
import { onSessionEnd } from '../../lib/session.ts';

const STORAGE_KEY = 'generation';
/** Well inside the time for which the server remembers a key. */
const RESUMABLE_MS = 10 * 60_000;
const LEAVING_MS = 2000;

/** A generation that was asked for. Sending it again under its key rejoins it. */
export interface Attempt {
  key: string;
  userId: number | undefined;
  startedAtMs: number;
  request: PlanRequest;
  isRegeneration: boolean;
}

export function keepAttempt(attempt: Attempt | null) {
  try {
    if (attempt) sessionStorage.setItem(STORAGE_KEY, JSON.stringify(attempt));
    else sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Where storage is blocked, the plan is still made; only a reload loses sight of it.
  }
}

export function findAttempt(userId: number | undefined) {
  try {
    const attempt = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Attempt | null;
    if (!attempt || attempt.userId !== userId) return null;
    return Date.now() - attempt.startedAtMs < RESUMABLE_MS ? attempt : null;
  } catch {
    return null;
  }
}

/** A page that is being reloaded never runs the timer, so the next one rejoins the attempt. */
export function forgetUnlessLeaving({ key, userId }: Attempt) {
  setTimeout(() => {
    if (findAttempt(userId)?.key === key) keepAttempt(null);
  }, LEAVING_MS);
}

onSessionEnd(() => keepAttempt(null));
