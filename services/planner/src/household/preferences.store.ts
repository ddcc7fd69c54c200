import type { PlanRequest } from '@larder/contracts';
import type { Knex } from 'knex';
import { livePlans } from '../plans/plan.store.ts';

export async function rememberPreferences(db: Knex, userId: number, request: PlanRequest) {
  // A date and a seed belong to one plan, not to the household.
  const lasting = { ...request, startDate: undefined, seed: undefined };
  await db('preferences')
    .insert({ user_id: userId, request: JSON.stringify(lasting) })
    .onConflict('user_id')
    .merge();
}

/** What the dashboard starts from. */
export const findRemembered = (db: Knex, userId: number) =>
  db
    .first<{ preferences: PlanRequest | null; latestPlanId: number | null }>(
      db('preferences').where({ user_id: userId }).select('request').as('preferences'),
      livePlans(db, userId).max('id').as('latestPlanId'),
    )
    .options({ name: 'remembered' });
