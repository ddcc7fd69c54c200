import { createServiceApp, openDatabase, runProcess } from '@larder/service-kit';
import { readConfig } from './config.ts';

const config = readConfig();

await runProcess('store-locator', config, async (runtime) => {
  await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  return createServiceApp(runtime, 'store-locator', []);
});
