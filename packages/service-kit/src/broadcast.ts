import { EventEmitter } from 'node:events';
import { WAIT_FOR_REDIS, connectRedis } from './redis.ts';
import type { Runtime } from './runtime.ts';

export interface Publisher<Message> {
  publish: (key: string, message: Message) => void;
}

export interface Broadcast<Message> extends Publisher<Message> {
  /** Returns the function that unsubscribes. */
  subscribe: (key: string, listener: (message: Message) => void) => () => void;
}

const channelOf = (runtime: Runtime, topic: string) => `${runtime.config.REDIS_PREFIX}:${topic}`;

/** The sending half of a broadcast, for a process that has no use for what others send. */
export const createPublisher = <Message>(runtime: Runtime, topic: string): Publisher<Message> => ({
  publish(key, message) {
    runtime.redis
      .publish(channelOf(runtime, topic), JSON.stringify([key, message]))
      .catch(() => undefined);
  },
});

/** Hints between replicas. One may be lost, so listeners also look in Postgres now and then. */
export function createBroadcast<Message>(runtime: Runtime, topic: string): Broadcast<Message> {
  const listeners = new EventEmitter().setMaxListeners(0);
  const subscriber = connectRedis(runtime.config.REDIS_URL, runtime.logger, WAIT_FOR_REDIS);
  runtime.onStop(() => {
    subscriber.disconnect();
  });
  subscriber.subscribe(channelOf(runtime, topic)).catch(() => undefined);
  subscriber.on('message', (_channel, text) => {
    const [key, message] = JSON.parse(text) as [string, Message];
    listeners.emit(key, message);
  });

  return {
    ...createPublisher<Message>(runtime, topic),
    subscribe(key, listener) {
      listeners.on(key, listener);
      return () => listeners.off(key, listener);
    },
  };
}
