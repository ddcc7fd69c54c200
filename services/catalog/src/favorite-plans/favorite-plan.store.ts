import type { Knex } from 'knex';

const favoritesOf = (db: Knex, userId: number) => db('favorite_plans').where({ user_id: userId });

export const findFavoritePlans = (db: Knex, userId: number, limit: number, before?: number) =>
  favoritesOf(db, userId)
    .where((query) => {
      if (before) void query.where('position', '<', before);
    })
    .orderBy('position', 'desc')
    .limit(limit)
    .select<{ planId: number; position: number }[]>('plan_id as planId', 'position');

export const isFavoritePlan = async (db: Knex, userId: number, planId: number) =>
  (await favoritesOf(db, userId).where({ plan_id: planId }).select('plan_id')).length > 0;

export async function addFavoritePlan(db: Knex, userId: number, planId: number) {
  await db('favorite_plans').insert({ user_id: userId, plan_id: planId }).onConflict().ignore();
}

export async function removeFavoritePlan(db: Knex, userId: number, planId: number) {
  await favoritesOf(db, userId).where({ plan_id: planId }).delete();
}
