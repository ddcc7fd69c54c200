import type { PlanContent, PlanMetadata } from '@larder/contracts';
import type { Editing, PlanBasis } from '@larder/planning';
import type { Knex } from 'knex';
import { bodyColumns, livePlans } from '../plans/plan.store.ts';

const UNDO_STEPS_PER_USER = 30;

interface Version {
  basis: PlanBasis;
  metadata: PlanMetadata;
}

export interface EditablePlan extends Version, Editing {
  id: number;
  userId: number;
  revision: number;
  name: string;
}

const editable = (db: Knex, userId: number, id: number) =>
  livePlans(db, userId)
    .where({ id })
    .first<EditablePlan | undefined>(
      db.raw(`id, user_id as "userId", revision, name, basis, content -> 'metadata' as metadata,
              (select request from preferences where user_id = plans.user_id) as today`),
    );

export const findEditable = async (db: Knex, userId: number, id: number) =>
  editable(db, userId, id);

/** Changes to one plan take turns, until the transaction ends. */
export const lockEditable = async (trx: Knex.Transaction, userId: number, id: number) =>
  editable(trx, userId, id).forUpdate();

export async function saveRevision(
  trx: Knex.Transaction,
  { id, userId, revision }: EditablePlan,
  { basis, content }: { basis: PlanBasis; content: PlanContent },
) {
  await livePlans(trx, userId)
    .where({ id })
    .update({ ...bodyColumns({ request: basis.request, basis, content }), revision: revision + 1 });
}

/** Records the plan as it is stored now, before the edit is saved. */
export async function pushUndoStep(
  trx: Knex.Transaction,
  { id, userId, metadata }: EditablePlan,
  summary: string,
) {
  await trx.raw(
    `insert into undo_steps (user_id, plan_id, summary, basis, metadata)
     select user_id, id, ?, basis, ? from plans where id = ? and user_id = ?`,
    [summary, JSON.stringify(metadata), id, userId],
  );
  const oldest = trx('undo_steps')
    .where({ user_id: userId })
    .orderBy('id', 'desc')
    .offset(UNDO_STEPS_PER_USER)
    .select('id');
  await trx('undo_steps').whereIn('id', oldest).delete();
}

export async function popUndoStep(trx: Knex.Transaction, { id, userId }: EditablePlan) {
  const latest = trx('undo_steps').where({ user_id: userId, plan_id: id }).max('id');
  const [step] = await trx('undo_steps')
    .whereIn('id', latest)
    .delete()
    .returning<Version[]>(['basis', 'metadata']);
  return step;
}

/** Counts deleted plans too, and those that were generated. */
export async function measureLastHour(db: Knex, userId: number) {
  const { rows } = await db.raw<{ rows: [{ plans: number; secondsUntilOneExpires: number }] }>(
    `select count(*)::int as plans,
            extract(epoch from min(created_at) + interval '1 hour' - now())::float as "secondsUntilOneExpires"
     from plans where user_id = ? and created_at > now() - interval '1 hour'`,
    [userId],
  );
  return rows[0];
}
