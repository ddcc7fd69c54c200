import type { PriceCorrection } from '@larder/food';
import type { Knex } from 'knex';

export interface Supplies {
  pantryGrams: Record<string, number>;
  prices: PriceCorrection[];
}

interface Stock {
  grams: number;
  label: string | null;
}

const KEY = ['user_id', 'ingredient_id'];
const keyOf = (userId: number, ingredientId: string) => ({
  user_id: userId,
  ingredient_id: ingredientId,
});

export async function findSupplies(db: Knex, userId: number) {
  const { rows } = await db.raw<{ rows: [Supplies] }>(
    `select
       (select coalesce(json_object_agg(ingredient_id, grams order by ingredient_id), '{}') from pantry_items where user_id = :userId) as "pantryGrams",
       (select coalesce(json_agg(json_build_object('ingredientId', ingredient_id, 'packageLabel', package_label, 'cents', cents) order by ingredient_id), '[]')
        from corrected_prices where user_id = :userId) as "prices"`,
    { userId },
  );
  return rows[0];
}

export const findPantryItems = (db: Knex, userId: number) =>
  db('pantry_items')
    .where({ user_id: userId })
    .orderBy('ingredient_id')
    .select<(Stock & { ingredientId: string })[]>(
      'ingredient_id as ingredientId',
      'grams',
      'label',
    );

export async function savePantryItem(db: Knex, userId: number, ingredientId: string, stock: Stock) {
  await db('pantry_items')
    .insert({ ...keyOf(userId, ingredientId), ...stock })
    .onConflict(KEY)
    .merge();
}

export async function deletePantryItem(db: Knex, userId: number, ingredientId: string) {
  await db('pantry_items').where(keyOf(userId, ingredientId)).delete();
}

export async function savePrice(
  db: Knex,
  userId: number,
  { ingredientId, packageLabel, cents }: PriceCorrection,
) {
  await db('corrected_prices')
    .insert({ ...keyOf(userId, ingredientId), package_label: packageLabel, cents })
    .onConflict(KEY)
    .merge();
}

export async function deletePrice(db: Knex, userId: number, ingredientId: string) {
  await db('corrected_prices').where(keyOf(userId, ingredientId)).delete();
}
