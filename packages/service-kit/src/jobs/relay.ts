import { Queue } from 'bullmq';
import type { Knex } from 'knex';
import { repeat } from '../repeat.ts';
import type { Runtime } from '../runtime.ts';
import { measureBacklog, readBacklog } from './backlog.ts';
import { acknowledgeJob, type JobData } from './outbox.ts';

const SWEEP_MS = 1000;
const BATCH_SIZE = 200;
const MAX_BACKOFF_SECONDS = 600;
const KEEP_FINISHED = { age: 3600, count: 2000 };

interface OutboxRow {
  job_id: string;
  queue: string;
  data: JobData;
  checks: number;
  failures: number;
}

export interface Relay {
  /** Sends what was just committed, without waiting for the next sweep. */
  wake: () => void;
}

/** Pushing `check_at` ahead keeps other replicas off these rows, and brings them back if we crash. */
async function claimDueRows(db: Knex) {
  const { rows } = await db.raw<{ rows: OutboxRow[] }>(
    `update outbox set checks = checks + 1, check_at = now() + interval '2 seconds'
     where position in (
       select position from outbox job
       where check_at <= now()
         and not exists (select from outbox earlier where earlier.lane = job.lane and earlier.position < job.position)
       order by check_at limit ? for update skip locked)
     returning job_id, queue, data, checks, failures`,
    [BATCH_SIZE],
  );
  return rows;
}

/** Keeps each outbox row in BullMQ until its job has completed, so a lost Redis loses no work. */
export function startRelay(runtime: Runtime, db: Knex): Relay {
  const queues = new Map<string, Queue<JobData>>();
  runtime.onStop(() => Promise.all(queues.values().map((queue) => queue.close())));
  runtime.readBacklog = () => readBacklog(db);
  measureBacklog(db, () => queues.keys());

  function queueNamed(name: string) {
    let queue = queues.get(name);
    if (!queue) {
      queue = new Queue<JobData>(name, {
        connection: runtime.redis,
        prefix: runtime.config.REDIS_PREFIX,
        skipVersionCheck: true,
        skipWaitingForReady: true,
      });
      // The connection reports its own errors.
      queue.on('error', () => undefined);
      queues.set(name, queue);
    }
    return queue;
  }

  async function advance({ job_id: jobId, queue: name, data, checks, failures }: OutboxRow) {
    const queue = queueNamed(name);
    const state = checks === 1 ? 'unknown' : await queue.getJobState(jobId);
    if (state === 'unknown') {
      await queue.add(name, data, {
        jobId,
        removeOnComplete: KEEP_FINISHED,
        removeOnFail: KEEP_FINISHED,
      });
    } else if (state === 'completed') {
      await queue.remove(jobId);
      await acknowledgeJob(db, jobId);
    } else if (state === 'failed') {
      await queue.remove(jobId);
      const backoffSeconds = Math.min(2 ** failures - 1, MAX_BACKOFF_SECONDS);
      await db('outbox')
        .where({ job_id: jobId })
        .update({
          failures: failures + 1,
          check_at: db.raw(`now() + make_interval(secs => ?)`, [backoffSeconds]),
        });
    }
  }

  async function sweep() {
    if (runtime.redis.status !== 'ready') return;
    let rows;
    do {
      rows = await claimDueRows(db);
      await Promise.all(rows.map(advance));
    } while (rows.length === BATCH_SIZE);
  }
  repeat(runtime, 'relay', SWEEP_MS, sweep);

  // A sweep that fails here fails again within a second, and is logged then.
  return { wake: () => void sweep().catch(() => undefined) };
}
