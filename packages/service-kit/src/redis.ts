import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from './logger.ts';

const FAIL_FAST: RedisOptions = {
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  commandTimeout: 2000,
};

/** For consumers, which have nothing better to do than wait for Redis to return. */
export const WAIT_FOR_REDIS: RedisOptions = { maxRetriesPerRequest: null };

export function connectRedis(url: string, logger: Logger, options = FAIL_FAST) {
  const redis = new Redis(url, {
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    ...options,
  });
  let reported = false;
  redis.on('ready', () => (reported = false));
  redis.on('error', (err) => {
    if (!reported) logger.warn({ err }, 'Redis is unreachable');
    reported = true;
  });
  return redis;
}
