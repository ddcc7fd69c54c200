import { CATALOG_LIMITS } from '@larder/contracts';
import { cannotBeMet, lockUntilCommit } from '@larder/service-kit';
import type { Knex } from 'knex';
import { measureUsage, pruneUnmarked } from './recipe.store.ts';

const { ownRecipes, markedRecipes, plannableBytes } = CATALOG_LIMITS;

const limitReached = (message: string) => cannotBeMet(message, { code: 'limit_reached' });

/** Makes one user's changes take turns, and undoes one that would pass a limit. */
export const changeWithinLimits = <Result>(
  db: Knex,
  userId: number,
  change: (trx: Knex) => Promise<Result>,
) =>
  db.transaction(async (trx) => {
    await lockUntilCommit(trx, `recipes ${userId}`);
    const result = await change(trx);
    await pruneUnmarked(trx, userId);
    const usage = await measureUsage(trx, userId);
    if (usage.own > ownRecipes)
      throw limitReached(`You can keep up to ${ownRecipes} recipes of your own. Delete one first.`);
    if (usage.marked > markedRecipes)
      throw limitReached(
        `You can mark up to ${markedRecipes} recipes as favorites or "never again". Unmark one first.`,
      );
    if (usage.plannableBytes > plannableBytes)
      throw limitReached(
        `Your recipes can take up to ${plannableBytes / 2 ** 20} MB in all. Shorten or delete one first.`,
      );
    return result;
  });
