import { routes } from '@larder/contracts';
import { restrictionsOf } from '@larder/planning';
import { handle, sendJsonText } from '@larder/service-kit';
import type { Knex } from 'knex';
import { flagRecipe } from './describe-recipe.ts';
import { markRecipe, saveRecipe } from './recipe.service.ts';
import { findMarks, findRecipeContext, findRecipes } from './recipe.store.ts';
import { searchRecipes } from './search.ts';

export const recipeHandlers = (db: Knex) => [
  handle(routes.recipeContext, async ({ caller, res }) =>
    sendJsonText(res, await findRecipeContext(db, caller.userId)),
  ),
  handle(routes.listRecipeMarks, ({ caller }) => findMarks(db, caller.userId)),
  handle(routes.findRecipes, async ({ caller, body }) =>
    searchRecipes(body.search, await findRecipes(db, caller.userId), restrictionsOf(body.rules)),
  ),
  handle(routes.findFavoriteRecipes, async ({ caller, body }) => {
    const restrictions = restrictionsOf(body.rules);
    const favorites = await findRecipes(db, caller.userId, { mark: 'favorite' });
    return favorites.map((saved) => flagRecipe(saved, restrictions));
  }),
  handle(routes.storeRecipe, async ({ caller, body: { posted, planned, rules } }) => {
    const restrictions = restrictionsOf(rules);
    const saved = await saveRecipe(db, caller.userId, { posted, planned, restrictions });
    return flagRecipe(saved, restrictions);
  }),
  handle(routes.setRecipeFavorite, ({ caller, params, body }) =>
    markRecipe(db, caller.userId, params.id, body),
  ),
  handle(routes.setRecipeNeverAgain, ({ caller, params, body }) =>
    markRecipe(db, caller.userId, params.id, body),
  ),
];
