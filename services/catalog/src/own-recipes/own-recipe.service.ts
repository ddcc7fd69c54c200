import { randomUUID } from 'node:crypto';
import type { RecipeDraft } from '@larder/contracts';
import { conflict, notFound } from '@larder/service-kit';
import type { Knex } from 'knex';
import { changeWithinLimits } from '../recipes/limits.ts';
import { deleteOwnRecipe, findRecipe, putRecipe } from '../recipes/recipe.store.ts';
import { recipeOfDraft } from './drafts.ts';

const ID_PREFIX = 'own-';

export const isOwnRecipeId = (id: string) => id.startsWith(ID_PREFIX);

const noSuchOwnRecipe = () => notFound('You have no such recipe of your own.');

const putDraft = (db: Knex, userId: number, recipeId: string, draft: RecipeDraft) =>
  putRecipe(db, userId, { recipe: recipeOfDraft(recipeId, draft), portion: null, draft });

/** A request that is sent twice finds the recipe that the first one made. */
export const keepOwnRecipe = async (db: Knex, userId: number, draft: RecipeDraft) =>
  (await findRecipe(db, userId, { draft: JSON.stringify(draft) })) ??
  putDraft(db, userId, ID_PREFIX + randomUUID(), draft);

export const createOwnRecipe = (db: Knex, userId: number, draft: RecipeDraft) =>
  changeWithinLimits(db, userId, (trx) => keepOwnRecipe(trx, userId, draft));

export const rewriteOwnRecipe = (
  db: Knex,
  userId: number,
  id: number,
  { revision, ...draft }: RecipeDraft & { revision: number },
) =>
  changeWithinLimits(db, userId, async (trx) => {
    const saved = await findRecipe(trx, userId, { id });
    if (!saved?.draft) throw noSuchOwnRecipe();
    if (saved.revision !== revision)
      throw conflict('This recipe was changed on another device since you opened it.', {
        revision: saved.revision,
      });
    return putDraft(trx, userId, saved.recipe.id, draft);
  });

export const removeOwnRecipe = (db: Knex, userId: number, id: number) =>
  changeWithinLimits(db, userId, async (trx) => {
    if (!(await deleteOwnRecipe(trx, userId, id))) throw noSuchOwnRecipe();
  });
