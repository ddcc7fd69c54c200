import { routes, type Pantry } from '@larder/contracts';
import { describeGrams, type Catalogue } from '@larder/food';
import { handle, invalidField, notFound } from '@larder/service-kit';
import type { Knex } from 'knex';
import { readPantryAmount } from './pantry-amount.ts';
import {
  deletePantryItem,
  deletePrice,
  findPantryItems,
  findSupplies,
  savePantryItem,
  savePrice,
} from './pantry.store.ts';

export function pantryHandlers(db: Knex, catalogue: Catalogue) {
  const named = (ingredientId: string) => ({
    ingredientId,
    name: catalogue.get(ingredientId)?.name ?? ingredientId,
  });

  function requireFood(ingredientId: string) {
    const food = catalogue.get(ingredientId);
    if (!food) throw notFound('There is no such ingredient.');
    return food;
  }

  async function pantryOf(userId: number): Promise<Pantry> {
    const [items, { prices }] = await Promise.all([
      findPantryItems(db, userId),
      findSupplies(db, userId),
    ]);
    return {
      items: items.map(({ ingredientId, grams, label }) => {
        const food = catalogue.get(ingredientId);
        const amount = label ?? (food ? describeGrams(food, grams) : `${Math.round(grams)} g`);
        return { ...named(ingredientId), grams, amount };
      }),
      prices: prices.map(({ ingredientId, packageLabel, cents }) => ({
        ...named(ingredientId),
        packageLabel,
        price: cents / 100,
      })),
    };
  }

  return [
    handle(routes.getPantry, ({ caller }) => pantryOf(caller.userId)),
    handle(routes.stockPantry, async ({ caller: { userId }, params, body }) => {
      const food = requireFood(params.ingredientId);
      await savePantryItem(db, userId, food.id, readPantryAmount(food, body));
      return pantryOf(userId);
    }),
    handle(routes.unstockPantry, async ({ caller: { userId }, params }) => {
      await deletePantryItem(db, userId, params.ingredientId);
      return pantryOf(userId);
    }),
    handle(
      routes.correctPrice,
      async ({ caller: { userId }, params, body: { packageLabel, price } }) => {
        const food = requireFood(params.ingredientId);
        if (!food.packages.some(({ label }) => label === packageLabel))
          throw invalidField('packageLabel', `We list no such package of ${food.name}.`);
        await savePrice(db, userId, {
          ingredientId: food.id,
          packageLabel,
          cents: Math.round(price * 100),
        });
        return pantryOf(userId);
      },
    ),
    handle(routes.resetPrice, async ({ caller: { userId }, params }) => {
      await deletePrice(db, userId, params.ingredientId);
      return pantryOf(userId);
    }),
  ];
}
