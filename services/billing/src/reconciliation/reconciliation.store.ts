import type { BillingReport } from '@larder/contracts';
import type { Knex } from 'knex';

const RETRY_AFTER = '10 minutes';
const KEEP_FOR = '30 days';
const MISMATCHES_SHOWN = 20;

type Mismatch = BillingReport['mismatches'][number];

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

export async function readLastRun(db: Knex) {
  const run = await db('reconciliation').first<{
    finished_at: Date | null;
    checked: number;
    failed: number;
  }>();
  const { finished_at, checked, failed } = run;
  return { finishedAt: finished_at?.toISOString() ?? null, checked, failed };
}

export async function recordMismatch(
  db: Knex,
  userId: number,
  differences: Mismatch['differences'],
) {
  await db('mismatches').insert({ user_id: userId, differences: JSON.stringify(differences) });
}

/** The latest, and how many there are. */
export async function readMismatches(db: Knex) {
  const latest = await db('mismatches')
    .orderBy('id', 'desc')
    .limit(MISMATCHES_SHOWN)
    .select<(Omit<Mismatch, 'foundAt'> & { foundAt: Date; total: number })[]>(
      'id',
      'user_id as userId',
      'found_at as foundAt',
      'differences',
      db.raw('(count(*) over ())::int as total'),
    );
  return {
    mismatchCount: latest[0]?.total ?? 0,
    mismatches: latest.map(({ total, foundAt, ...mismatch }) => ({
      ...mismatch,
      foundAt: foundAt.toISOString(),
    })),
  };
}
