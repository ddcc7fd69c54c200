import { routes } from '@larder/contracts';
import { createServiceApp, handle, openDatabase, runProcess } from '@larder/service-kit';
import { readConfig } from './config.ts';

const config = readConfig();

await runProcess('catalog', config, async (runtime) => {
  await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  return createServiceApp(runtime, 'catalog', [
    handle(routes.recipeContext, () => ({ favoriteIds: [], neverAgainIds: [], recipes: [] })),
  ]);
});
