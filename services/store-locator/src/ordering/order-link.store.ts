import type { Knex } from 'knex';
import { LINK_LIFETIME_DAYS } from './instacart.ts';

interface OrderKey {
  userId: number;
  planId: number;
  trip: number;
}

const columnsOf = ({ userId, planId, trip }: OrderKey) => ({
  user_id: userId,
  plan_id: planId,
  trip,
});

export async function findOrderLink(db: Knex, key: OrderKey, listHash: string) {
  const row = await db('order_links')
    .where({ ...columnsOf(key), list_hash: listHash })
    .whereRaw('expires_at > now()')
    .first<{ url: string } | undefined>('url');
  return row?.url;
}

export async function saveOrderLink(db: Knex, key: OrderKey, listHash: string, url: string) {
  // A day early, so that a link is never handed out just before it lapses.
  const expiresAt = db.raw('now() + make_interval(days => ?)', [LINK_LIFETIME_DAYS - 1]);
  await db('order_links')
    .insert({ ...columnsOf(key), list_hash: listHash, url, expires_at: expiresAt })
    .onConflict(['user_id', 'plan_id', 'trip'])
    .merge();
}
