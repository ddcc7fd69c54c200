import type { PlanRequest } from '@larder/contracts';
import type { Knex } from 'knex';

export async function rememberPreferences(db: Knex, userId: number, request: PlanRequest) {
  // A date and a seed belong to one plan, not to the household.
  const lasting = { ...request, startDate: undefined, seed: undefined };
  await db('preferences')
    .insert({ user_id: userId, request: JSON.stringify(lasting) })
    .onConflict('user_id')
    .merge();
}

export async function findPreferences(db: Knex, userId: number) {
  const row = await db('preferences')
    .where({ user_id: userId })
    .first<{ request: PlanRequest } | undefined>('request');
  return row?.request;
}
