import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';
import type { PlanKey } from '../plans/plan.store.ts';

const linkOf = (db: Knex, { userId, planId }: PlanKey) =>
  db('share_links').where({ user_id: userId, plan_id: planId });

export const findShareToken = async (db: Knex, key: PlanKey) =>
  (await linkOf(db, key).first<{ token: string } | undefined>('token'))?.token;

export async function createShareToken(db: Knex, { userId, planId }: PlanKey) {
  const token = randomBytes(24).toString('base64url');
  await db('share_links')
    .insert({ user_id: userId, plan_id: planId, token })
    .onConflict('plan_id')
    .ignore();
}

export async function deleteShareToken(db: Knex, key: PlanKey) {
  await linkOf(db, key).delete();
}

/** Also those of deleted plans, which a restore would bring back. Returns the plans' ids. */
export async function deleteShareTokens(db: Knex, userId: number) {
  const links = await db('share_links')
    .where({ user_id: userId })
    .delete<{ plan_id: number }[]>(['plan_id']);
  return links.map((link) => link.plan_id);
}

export const findSharedList = (db: Knex, token: string) =>
  db('share_links')
    .where({ token })
    .first<PlanKey | undefined>('user_id as userId', 'plan_id as planId');
