import { RateLimiterMemory, RateLimiterRedis, RateLimiterRes } from 'rate-limiter-flexible';
import type { Runtime } from './runtime.ts';

/** Counts one use, and resolves with the seconds to wait: 0 while the user is within the limit. */
export type HourlyLimit = (userId: number) => Promise<number>;

export function createHourlyLimit(
  { redis, config }: Runtime,
  name: string,
  points: number,
): HourlyLimit {
  const window = { points, duration: 3600 };
  const limiter = new RateLimiterRedis({
    ...window,
    storeClient: redis,
    keyPrefix: `${config.REDIS_PREFIX}:${name}`,
    insuranceLimiter: new RateLimiterMemory(window),
  });
  return (userId) =>
    limiter.consume(userId).then(
      () => 0,
      (refusal: unknown) => {
        if (refusal instanceof RateLimiterRes) return Math.max(1, refusal.msBeforeNext / 1000);
        throw refusal;
      },
    );
}
