import { routes } from '@larder/contracts';
import { RecipeError, splitRecipe } from '@larder/food';
import { handle, invalidField, okAfter } from '@larder/service-kit';
import type { Knex } from 'knex';
import { describeRecipe } from '../recipes/describe-recipe.ts';
import { createOwnRecipe, removeOwnRecipe, rewriteOwnRecipe } from './own-recipe.service.ts';
import { previewRecipe } from './preview.ts';

export const ownRecipeHandlers = (db: Knex) => [
  handle(routes.splitRecipeText, ({ body }) => {
    try {
      return splitRecipe(body.text);
    } catch (error) {
      if (!(error instanceof RecipeError)) throw error;
      throw invalidField('text', error.message);
    }
  }),
  handle(routes.previewRecipe, ({ body }) => previewRecipe(body)),
  handle(routes.createOwnRecipe, async ({ caller, body }) =>
    describeRecipe(await createOwnRecipe(db, caller.userId, body)),
  ),
  handle(routes.updateOwnRecipe, async ({ caller, params, body }) =>
    describeRecipe(await rewriteOwnRecipe(db, caller.userId, params.id, body)),
  ),
  handle(routes.deleteOwnRecipe, ({ caller, params }) =>
    okAfter(removeOwnRecipe(db, caller.userId, params.id)),
  ),
];
