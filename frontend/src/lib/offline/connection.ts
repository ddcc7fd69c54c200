import { createObservable } from '../observable.ts';

/** Whether the last try to reach the server failed or hung. The browser's own flag misses a dead signal. */
export const isOffline = createObservable(false);
