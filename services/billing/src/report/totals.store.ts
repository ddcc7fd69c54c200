import { lockUntilCommit } from '@larder/service-kit';
import type { Knex } from 'knex';

/** Triggers add a row for each change to the subscriptions, so no report has to read those. */
export async function readTotals(db: Knex) {
  const { rows } = await db.raw<{ rows: { status: string; count: number; yearlyCents: number }[] }>(
    `select status, sum(subscribers)::int as count, sum(yearly_cents)::float as "yearlyCents"
     from subscriber_totals group by status having sum(subscribers) > 0 order by count desc, status`,
  );
  return rows;
}

/** Leaves one row for each status, with the same sums. */
export const foldTotals = (db: Knex) =>
  db.transaction(async (trx) => {
    await lockUntilCommit(trx, 'totals');
    await trx.raw(
      `with folded as (delete from subscriber_totals returning *)
       insert into subscriber_totals
       select status, sum(subscribers), sum(yearly_cents) from folded group by status`,
    );
  });
