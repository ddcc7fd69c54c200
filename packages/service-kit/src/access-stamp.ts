import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import type { Runtime } from './runtime.ts';

/** The gateway reuses a session or a subscription for this long, while the stamp is unchanged. */
export const ACCESS_CACHE_MS = 2000;

const stampKey = (runtime: Runtime) => `${runtime.config.REDIS_PREFIX}:access-stamp`;

/** Undefined while Redis is away, when nothing cached can be trusted. */
export const readAccessStamp = (runtime: Runtime) =>
  runtime.redis.get(stampKey(runtime)).then(
    (stamp) => stamp ?? '',
    () => undefined,
  );

/**
 * Call after committing a change to a session, an account or a subscription, and before
 * answering. Without Redis it outwaits the caches, so the change still holds from the next request.
 */
export async function announceAccessChange(runtime: Runtime) {
  await runtime.redis.set(stampKey(runtime), randomUUID()).catch(() => pause(ACCESS_CACHE_MS));
}
