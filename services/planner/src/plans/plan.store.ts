import type { PlanContent, PlanRequest } from '@larder/contracts';
import type { PlanBasis } from '@larder/planning';
import type { Knex } from 'knex';
import { defaultPlanName, describePlan, outlineOf, type PlanOutline } from './plan-outline.ts';

export interface PlanKey {
  userId: number;
  planId: number;
}

export interface PlanHeader {
  id: number;
  revision: number;
  name: string;
  description: string;
  request: PlanRequest;
  outline: PlanOutline;
  createdAt: Date;
  lastEdit: string | null;
  /** The household's preferences as they are today. */
  preferences: PlanRequest | null;
}

interface PlanBody {
  request: PlanRequest;
  content: PlanContent;
  basis: PlanBasis;
}

export const livePlans = (db: Knex, userId: number) =>
  db('plans').where({ user_id: userId, deleted_at: null });

const headers = (db: Knex, userId: number) =>
  livePlans(db, userId).select<PlanHeader[]>(
    db.raw(`id, revision, name, description, request, outline, created_at as "createdAt",
            (select summary from undo_steps where plan_id = plans.id order by id desc limit 1) as "lastEdit",
            (select request from preferences where user_id = plans.user_id) as preferences`),
  );

export const bodyColumns = ({ request, content, basis }: PlanBody) => ({
  request: JSON.stringify(request),
  outline: JSON.stringify(outlineOf(content)),
  content: JSON.stringify(content),
  basis: JSON.stringify(basis),
});

export async function insertPlan(db: Knex, userId: number, body: PlanBody, name?: string) {
  const dayCount = body.content.days.length;
  const [row] = await db('plans')
    .insert({
      user_id: userId,
      name: name ?? defaultPlanName(dayCount),
      description: describePlan(dayCount, body.request),
      ...bodyColumns(body),
    })
    .returning<{ id: number }[]>('id');
  if (!row) throw new Error('The plan was not stored');
  return row.id;
}

export const findHeaders = (db: Knex, userId: number, ids: number[]): Promise<PlanHeader[]> =>
  headers(db, userId).whereRaw('id = any(?)', [ids]).options({ name: 'headers' });

export const findHeadersBefore = (
  db: Knex,
  userId: number,
  beforeId: number | undefined,
  limit: number,
): Promise<PlanHeader[]> =>
  headers(db, userId)
    .where((query) => {
      if (beforeId) void query.where('id', '<', beforeId);
    })
    .orderBy('id', 'desc')
    .limit(limit);

/** With the header again, since the plan may have been edited since that was read. */
export const findWithContent = (db: Knex, userId: number, id: number) =>
  headers(db, userId)
    .where({ id })
    .first<(PlanHeader & { content: string }) | undefined>(db.raw('content::text as content'));

export async function findLatestDinnerIds(db: Knex, userId: number) {
  const row = await livePlans(db, userId)
    .orderBy('id', 'desc')
    .first<{ outline: PlanOutline } | undefined>('outline');
  return row?.outline.dinnerIds ?? [];
}

export async function labelPlan(
  db: Knex,
  userId: number,
  id: number,
  label: { name?: string; description?: string },
) {
  if (label.name !== undefined || label.description !== undefined)
    await livePlans(db, userId).where({ id }).update(label);
}

/** Deleting twice keeps the first date. False when the user has no such plan. */
export async function setDeleted(db: Knex, userId: number, id: number, deleted: boolean) {
  const deletedAt = deleted ? db.raw('coalesce(deleted_at, now())') : null;
  return (await db('plans').where({ id, user_id: userId }).update({ deleted_at: deletedAt })) > 0;
}

export async function purgeDeletedPlans(db: Knex) {
  await db('plans').whereRaw(`deleted_at < now() - interval '30 days'`).delete();
}
