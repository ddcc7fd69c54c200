import { createServiceApp, openDatabase, runProcess, serveUserData } from '@larder/service-kit';
import { readConfig } from './config.ts';
import { favoritePlanHandlers } from './favorite-plans/favorite-plan.routes.ts';
import { ownRecipeHandlers } from './own-recipes/own-recipe.routes.ts';
import { recipeHandlers } from './recipes/recipe.routes.ts';
import { userData } from './user-data.ts';

const config = readConfig();

await runProcess('catalog', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  return createServiceApp(runtime, 'catalog', [
    ...recipeHandlers(db),
    ...ownRecipeHandlers(db),
    ...favoritePlanHandlers(db),
    serveUserData(runtime, db, userData),
  ]);
});
