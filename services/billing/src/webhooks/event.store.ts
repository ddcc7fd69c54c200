import type { Knex } from 'knex';

const MAX_BACKOFF_SECONDS = 300;
const LEASE_SECONDS = 30;

interface ReceivedEvent {
  id: string;
  type: string;
  created: number;
  customer: string;
}

export interface ClaimedEvents {
  userId: number;
  ids: string[];
  latest: Date;
}

export const hasPendingEvent = async (db: Knex, userId: number) =>
  Boolean(
    await db('webhook_events')
      .where({ user_id: userId, applied_at: null })
      .first<object | undefined>('id'),
  );

/** A repeat, or an event about someone who is not our customer, stores nothing. */
export async function storeEvent(db: Knex, { id, type, created, customer }: ReceivedEvent) {
  await db.raw(
    `insert into webhook_events (id, type, created_at, user_id)
     select ?, ?, to_timestamp(?), user_id from subscriptions where customer_id = ?
     on conflict do nothing`,
    [id, type, created, customer],
  );
}

/** Pushing `retry_at` ahead keeps other replicas off these events, and brings them back if we crash. */
export async function claimDueEvents(db: Knex, userCount: number) {
  const { rows } = await db.raw<{ rows: ClaimedEvents[] }>(
    `with claimed as (
       update webhook_events set retry_at = now() + make_interval(secs => :lease)
       where id in (
         select id from webhook_events
         where applied_at is null and retry_at <= now()
           and user_id in (
             select user_id from webhook_events
             where applied_at is null and retry_at <= now() order by retry_at limit :userCount)
         for update skip locked)
       returning id, user_id, created_at)
     select user_id as "userId", array_agg(id) as ids, max(created_at) as latest from claimed group by user_id`,
    { lease: LEASE_SECONDS, userCount },
  );
  return rows;
}

/** Returns the seconds that each took from happening at Stripe, whose clock may be ahead. */
export async function markApplied(db: Knex, ids: string[]) {
  const { rows } = await db.raw<{ rows: { lag: number }[] }>(
    `update webhook_events set applied_at = clock_timestamp() where id = any(?)
     returning extract(epoch from applied_at - least(created_at, received_at))::float as lag`,
    [ids],
  );
  return rows.map(({ lag }) => lag);
}

export async function postponeEvents(db: Knex, ids: string[]) {
  await db.raw(
    `update webhook_events
     set failures = failures + 1, retry_at = now() + make_interval(secs => least(2 ^ least(failures, 10), ?))
     where id = any(?)`,
    [MAX_BACKOFF_SECONDS, ids],
  );
}

export async function readBacklog(db: Knex) {
  const { rows } = await db.raw<{ rows: [{ count: number; oldestSeconds: number }] }>(
    `select count(*)::int as count,
       coalesce(extract(epoch from now() - min(received_at)), 0)::float as "oldestSeconds"
     from webhook_events where applied_at is null`,
  );
  return rows[0];
}
