import type { BillingReport } from '@larder/contracts';
import type { Knex } from 'knex';

const RETRY_AFTER = '10 minutes';
const KEEP_FOR = '30 days';

type Differences = BillingReport['mismatches'][number]['differences'];

/** One replica wins the run. If it fails or dies, the run falls due again soon. */
export const claimScheduledRun = async (db: Knex) =>
  (await db('reconciliation')
    .where('due_at', '<=', db.fn.now())
    .update({ due_at: db.raw('now() + ?::interval', [RETRY_AFTER]) })) > 0;

export async function finishRun(
  db: Knex,
  counts: { checked: number; failed: number },
  everyMinutes: number,
) {
  await db('reconciliation').update({
    ...counts,
    finished_at: db.fn.now(),
    due_at: db.raw('now() + make_interval(mins => ?)', [everyMinutes]),
  });
  const cutoff = db.raw('now() - ?::interval', [KEEP_FOR]);
  await db('mismatches').where('found_at', '<', cutoff).delete();
  await db('webhook_events').where('received_at', '<', cutoff).delete();
}

export async function recordMismatch(db: Knex, userId: number, differences: Differences) {
  await db('mismatches').insert({ user_id: userId, differences: JSON.stringify(differences) });
}
