import type { JobKind } from '@larder/contracts';
import { Worker } from 'bullmq';
import type { z } from 'zod';
import { WAIT_FOR_REDIS, connectRedis } from '../redis.ts';
import type { Runtime } from '../runtime.ts';
import { inSpan } from '../telemetry/signals.ts';
import type { JobData } from './outbox.ts';

// Short, because someone is waiting when a worker dies. A false stall only repeats a safe job.
const STALL_OPTIONS = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 3 };

/**
 * Runs a kind of job. The handler must be safe to repeat. When it throws, the sender's relay
 * tries again with growing pauses, so it should return when trying again cannot help.
 */
export function workOn<Payload extends z.ZodType>(
  runtime: Runtime,
  kind: JobKind<Payload>,
  handler: (payload: z.output<Payload>, jobId: string) => Promise<void>,
  { concurrency = 4 } = {},
) {
  const { logger, config } = runtime;
  const connection = connectRedis(config.REDIS_URL, logger, WAIT_FOR_REDIS);

  // Logged inside the job's span, so that each line names the trace of the request that caused it.
  async function run(payload: unknown, jobId: string) {
    const startedAt = performance.now();
    const job = { queue: kind.queue, jobId };
    try {
      await handler(kind.payload.parse(payload), jobId);
      logger.info({ ...job, ms: Math.round(performance.now() - startedAt) }, 'job');
    } catch (err) {
      logger.warn({ ...job, err }, 'a job failed');
      throw err;
    }
  }

  const worker = new Worker<JobData>(
    kind.queue,
    ({ id = '', data }) => inSpan(`job ${kind.queue}`, () => run(data.payload, id), data.trace),
    { connection, prefix: config.REDIS_PREFIX, concurrency, runRetryDelay: 500, ...STALL_OPTIONS },
  );
  worker.on('error', (err) => {
    logger.debug({ err, queue: kind.queue }, 'a worker lost its connection');
  });
  runtime.onStop(async () => {
    // Without Redis, a graceful close would wait for ever.
    await worker.close(connection.status !== 'ready');
    connection.disconnect();
  });
}
