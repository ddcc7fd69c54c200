import type { GenerationEvent, PlanRequest, RecipeContext } from '@larder/contracts';
import type { Knex } from 'knex';
import type { Regeneration } from '../edits/regeneration.ts';

export type Outcome = Extract<GenerationEvent, { state: 'done' | 'failed' }>;

/** Settled when the request arrives, so that a repeated job makes the same plan. */
interface GenerationInput {
  request: PlanRequest;
  startDate: string;
  seed: number;
  context: RecipeContext | null;
  /** Set when the result replaces a stored plan's unlocked meals. */
  regeneration?: Regeneration;
}

export interface Generation {
  id: string;
  userId: number;
  input: GenerationInput;
  attempts: number;
}

interface Load {
  lastHour: number;
  secondsUntilOneExpires: number | null;
  waitingForUser: number;
  waitingInAll: number;
}

export const findByKey = (db: Knex, userId: number, idempotencyKey: string) =>
  db('generations')
    .where({ user_id: userId, idempotency_key: idempotencyKey })
    .first<{ id: string; requestHash: string } | undefined>('id', 'request_hash as requestHash');

export async function measureLoad(db: Knex, userId: number) {
  const { rows } = await db.raw<{ rows: [Load] }>(
    `select count(*)::int as "lastHour",
            extract(epoch from min(created_at) + interval '1 hour' - now())::float as "secondsUntilOneExpires",
            count(*) filter (where outcome is null)::int as "waitingForUser",
            (select count(*)::int from generations where outcome is null) as "waitingInAll"
     from generations where user_id = ? and created_at > now() - interval '1 hour'`,
    [userId],
  );
  return rows[0];
}

export async function insertGeneration(
  db: Knex,
  { id, userId, input }: Omit<Generation, 'attempts'>,
  idempotencyKey: string | undefined,
  requestHash: string,
) {
  await db('generations').insert({
    id,
    user_id: userId,
    idempotency_key: idempotencyKey,
    request_hash: requestHash,
    input: JSON.stringify(input),
  });
}

export const findProgress = (db: Knex, userId: number, id: string) =>
  db('generations')
    .where({ id, user_id: userId })
    .first<{ outcome: Outcome | null } | undefined>('outcome');

/** Nothing, when the generation has already ended or its user is gone. */
export async function beginAttempt(db: Knex, id: string) {
  const { rows } = await db.raw<{ rows: Generation[] }>(
    `update generations set attempts = attempts + 1 where id = ? and outcome is null
     returning id, user_id as "userId", input, attempts`,
    [id],
  );
  return rows[0];
}

/** Locks the row, so that of two workers on one job only the first stores a plan. */
export async function claimToFinish(trx: Knex.Transaction, id: string) {
  const row = await trx('generations')
    .where({ id, outcome: null })
    .forUpdate()
    .first<{ id: string } | undefined>('id');
  return row !== undefined;
}

export async function recordOutcome(trx: Knex.Transaction, id: string, outcome: Outcome) {
  await trx('generations')
    .where({ id })
    .update({ outcome: JSON.stringify(outcome), input: null });
}

/** Idempotency keys are honoured for this long. */
export async function purgeEndedGenerations(db: Knex) {
  await db('generations')
    .whereNotNull('outcome')
    .whereRaw(`created_at < now() - interval '2 days'`)
    .delete();
}
