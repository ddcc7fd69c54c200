import type { GroceryItem, OwnItem, Tick } from '@larder/contracts';
import type { Knex } from 'knex';
import { livePlans, type PlanKey } from '../plans/plan.store.ts';

/** A removed item is remembered so that a repeated request cannot bring it back. */
const KEPT_REMOVED = 1000;

interface ListRow {
  version: number;
  planRevision: number;
  tripDates: string[];
  /** Null when the plan is still at `knownRevision`. */
  items: GroceryItem[] | null;
  ownItems: OwnItem[];
  tickedIds: string[];
}

const livePlan = (db: Knex, { userId, planId }: PlanKey) =>
  livePlans(db, userId).where({ id: planId });
const versionColumn = (db: Knex) => db.raw('list_version + revision as version');

/** One statement, so the version, the items and the ticks are of one moment. */
export const findList = (db: Knex, key: PlanKey, knownRevision = 0) =>
  livePlan(db, key)
    .options({ name: 'list' })
    .first<ListRow | undefined>(
      versionColumn(db),
      db.raw(
        `
      revision as "planRevision",
      outline -> 'tripDates' as "tripDates",
      case when revision <> ? then content -> 'groceryList' end as items,
      (select coalesce(json_agg(json_build_object('id', id, 'trip', trip, 'text', text, 'cost', cost_cents / 100.0) order by position), '[]')
       from own_items where plan_id = plans.id and not removed) as "ownItems",
      array(select item_id from ticks where plan_id = plans.id and ticked order by item_id) as "tickedIds"`,
        [knownRevision],
      ),
    );

export async function findListVersion(db: Knex, key: PlanKey) {
  return (await livePlan(db, key).first<{ version: number } | undefined>(versionColumn(db)))
    ?.version;
}

/** Also locks the plan's row, so that changes to one list take turns. */
export const advanceVersion = async (trx: Knex.Transaction, key: PlanKey) =>
  (await livePlan(trx, key).increment('list_version')) > 0;

export async function mergeTicks(
  trx: Knex.Transaction,
  { userId, planId }: PlanKey,
  ticks: Tick[],
) {
  const newestLast = ticks.toSorted((a, b) => b.ageMs - a.ageMs);
  const latest = [...new Map(newestLast.map((tick) => [tick.itemId, tick])).values()];
  if (latest.length === 0) return;
  await trx.raw(
    `insert into ticks (user_id, plan_id, item_id, ticked, changed_at, device_id, device_sequence)
     select ?, ?, "itemId", ticked, statement_timestamp() - "ageMs" * interval '1 millisecond',
       (origin ->> 'deviceId')::uuid, (origin ->> 'sequence')::integer
     from json_to_recordset(?) as tick("itemId" text, ticked boolean, "ageMs" bigint, origin json)
     on conflict (plan_id, item_id) do update set ticked = excluded.ticked, changed_at = excluded.changed_at,
       device_id = excluded.device_id, device_sequence = excluded.device_sequence
     where case when excluded.device_id = ticks.device_id then excluded.device_sequence > ticks.device_sequence
                else excluded.changed_at >= ticks.changed_at end`,
    [userId, planId, JSON.stringify(latest)],
  );
}

export async function addOwnItems(
  trx: Knex.Transaction,
  { userId, planId }: PlanKey,
  items: OwnItem[],
) {
  if (items.length === 0) return;
  const rows = items.map(({ id, trip, text, cost }) => ({
    user_id: userId,
    plan_id: planId,
    id,
    trip,
    text,
    cost_cents: cost === null ? null : Math.round(cost * 100),
  }));
  await trx('own_items').insert(rows).onConflict(['plan_id', 'id']).ignore();
}

export async function removeOwnItems(trx: Knex.Transaction, { planId }: PlanKey, ids: string[]) {
  if (ids.length === 0) return;
  const ownItems = () => trx('own_items').where({ plan_id: planId });
  await ownItems().whereIn('id', ids).update({ removed: true, text: '' });
  const oldest = ownItems()
    .where({ removed: true })
    .orderBy('position', 'desc')
    .offset(KEPT_REMOVED)
    .select('id');
  await ownItems().whereIn('id', oldest).delete();
}
