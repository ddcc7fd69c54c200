import { EventEmitter } from 'node:events';
import { WAIT_FOR_REDIS, connectRedis } from './redis.ts';
import type { Runtime } from './runtime.ts';

export interface Broadcast<Message> {
  publish: (key: string, message: Message) => void;
  /** Returns the function that unsubscribes. */
  subscribe: (key: string, listener: (message: Message) => void) => () => void;
}

/** Hints between replicas. One may be lost, so listeners also look in Postgres now and then. */
export function createBroadcast<Message>(runtime: Runtime, topic: string): Broadcast<Message> {
  const channel = `${runtime.config.REDIS_PREFIX}:${topic}`;
  const listeners = new EventEmitter().setMaxListeners(0);
  const subscriber = connectRedis(runtime.config.REDIS_URL, runtime.logger, WAIT_FOR_REDIS);
  runtime.onStop(() => {
    subscriber.disconnect();
  });
  subscriber.subscribe(channel).catch(() => undefined);
  subscriber.on('message', (_channel, text) => {
    const [key, message] = JSON.parse(text) as [string, Message];
    listeners.emit(key, message);
  });

  return {
    publish(key, message) {
      runtime.redis.publish(channel, JSON.stringify([key, message])).catch(() => undefined);
    },
    subscribe(key, listener) {
      listeners.on(key, listener);
      return () => listeners.off(key, listener);
    },
  };
}
