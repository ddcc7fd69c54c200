import type { Backlog } from '@larder/contracts';
import type { Knex } from 'knex';
import { meter } from '../telemetry/signals.ts';

/** Read from the outbox, so it counts the jobs that have not reached Redis too. */
export async function readBacklog(db: Knex): Promise<Backlog[]> {
  const { rows } = await db.raw<{ rows: Backlog[] }>(
    `select queue, count(*)::int as unfinished, count(*) filter (where failures > 0)::int as retrying,
       extract(epoch from now() - min(created_at))::float as "oldestSeconds"
     from outbox group by queue`,
  );
  return rows;
}

/** `usedQueues` names the queues that read zero while they have no row. */
export function measureBacklog(db: Knex, usedQueues: () => Iterable<string>) {
  const depth = meter.createObservableGauge('larder_queue_depth', {
    description: 'Jobs not yet finished',
  });
  const age = meter.createObservableGauge('larder_queue_oldest_seconds', {
    description: 'Age of the oldest unfinished job',
  });
  const seen = new Set<string>();
  meter.addBatchObservableCallback(
    async (observer) => {
      const backlog = new Map((await readBacklog(db)).map((row) => [row.queue, row]));
      for (const queue of [...backlog.keys(), ...usedQueues()]) seen.add(queue);
      for (const queue of seen) {
        observer.observe(depth, backlog.get(queue)?.unfinished ?? 0, { queue });
        observer.observe(age, backlog.get(queue)?.oldestSeconds ?? 0, { queue });
      }
    },
    [depth, age],
  );
}
