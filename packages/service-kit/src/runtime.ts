import { once, setMaxListeners } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import type { Backlog } from '@larder/contracts';
import type { Redis } from 'ioredis';
import onHeaders from 'on-headers';
import type { ProcessConfig } from './config.ts';
import { createLogger, type Logger } from './logger.ts';
import { connectRedis } from './redis.ts';
import { flushTelemetry } from './telemetry/shutdown.ts';

/** What every part of a process shares. */
export interface Runtime {
  name: string;
  config: ProcessConfig;
  logger: Logger;
  /** Fails fast while Redis is away. */
  redis: Redis;
  /** Aborts when draining starts, so that open streams can end. */
  draining: AbortSignal;
  /** Each rejects while the process cannot serve. */
  readyChecks: (() => Promise<unknown>)[];
  /** The unfinished jobs that this service has sent. The relay supplies it. */
  readBacklog?: () => Promise<Backlog[]>;
  /** Runs after requests have drained, last registered first. */
  onStop: (stop: () => unknown) => void;
}

// Longer than a balancer keeps an idle connection, so that it never reuses one that we just closed.
const KEEP_ALIVE_MS = 75_000;
const STOP_DEADLINE_MS = 70_000;

async function drain(server: Server) {
  const closeIdle = setInterval(() => {
    server.closeIdleConnections();
  }, 50);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(closeIdle);
}

/** Starts a process, and stops it in order: fail readiness, pause, drain, close, flush. */
export async function runProcess(
  name: string,
  config: ProcessConfig,
  build: (runtime: Runtime) => RequestListener | Promise<RequestListener>,
) {
  const logger = createLogger(name, config.LOG_LEVEL);
  const redis = connectRedis(config.REDIS_URL, logger);
  const draining = new AbortController();
  setMaxListeners(0, draining.signal);
  const stops: (() => unknown)[] = [
    () => {
      redis.disconnect();
    },
  ];
  let stopping = false;
  const refuseWhenStopping = () =>
    stopping ? Promise.reject(new Error('Stopping')) : Promise.resolve();

  process.on('uncaughtException', (err) => {
    logger.fatal({ err }, 'crashed');
    process.exit(1);
  });

  const app = await build({
    name,
    config,
    logger,
    redis,
    draining: draining.signal,
    readyChecks: [refuseWhenStopping],
    onStop: (stop) => stops.unshift(stop),
  });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (req, res) => {
    // Callers let go of their connections as they are answered, rather than finding them closed.
    onHeaders(res, () => {
      if (stopping) res.setHeader('connection', 'close');
    });
    app(req, res);
  });
  await once(server.listen(config.PORT, config.HOST), 'listening');
  logger.info({ port: config.PORT }, 'listening');

  async function stop() {
    if (stopping) return;
    stopping = true;
    setTimeout(() => process.exit(1), STOP_DEADLINE_MS).unref();
    await pause(config.SHUTDOWN_PAUSE_MS);
    draining.abort();
    await drain(server);
    for (const step of [...stops, flushTelemetry]) {
      await Promise.try(step).catch((err: unknown) => {
        logger.warn({ err }, 'a part did not stop cleanly');
      });
    }
    logger.info('stopped');
    process.exit(0);
  }
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => void stop());
}
