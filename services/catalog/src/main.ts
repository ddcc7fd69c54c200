import { routes } from '@larder/contracts';
import {
  createServiceApp,
  handle,
  openDatabase,
  runProcess,
  serveUserData,
} from '@larder/service-kit';
import { readConfig } from './config.ts';
import { userData } from './user-data.ts';

const config = readConfig();

await runProcess('catalog', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  return createServiceApp(runtime, 'catalog', [
    handle(routes.recipeContext, () => ({ favoriteIds: [], neverAgainIds: [], recipes: [] })),
    serveUserData(runtime, db, userData),
  ]);
});
