import { jobs, routes } from '@larder/contracts';
import {
  createHourlyLimit,
  createServiceApp,
  handle,
  openDatabase,
  runProcess,
  serveUserData,
  startRelay,
  workOn,
} from '@larder/service-kit';
import { readConfig } from './config.ts';
import { refreshFromUsda } from './loading/refresh-job.ts';
import { storeListHandlers } from './loading/store-list.routes.ts';
import { createInstacart } from './ordering/instacart.ts';
import { createOrdering } from './ordering/order.service.ts';
import { createPlaces } from './search/google-places.ts';
import { createStoreSearch } from './search/search.service.ts';
import { userData } from './user-data.ts';

const config = readConfig();

await runProcess('store-locator', config, async (runtime) => {
  const { logger } = runtime;
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const relay = startRelay(runtime, db);
  workOn(
    runtime,
    jobs.storeListRefresh,
    () => refreshFromUsda(db, config.USDA_STORES_URL, runtime.draining),
    { concurrency: 1 },
  );

  const { GOOGLE_PLACES_API_KEY: placesKey, INSTACART_API_KEY: instacartKey } = config;
  const places = placesKey ? createPlaces(config.GOOGLE_PLACES_URL, placesKey) : undefined;
  const instacart = instacartKey
    ? createInstacart(config.INSTACART_URL, instacartKey, logger)
    : undefined;
  const placesLimit = createHourlyLimit(runtime, 'places', config.PLACES_SEARCHES_PER_HOUR);
  const linkLimit = createHourlyLimit(runtime, 'order-links', config.ORDER_LINKS_PER_HOUR);
  const search = createStoreSearch({ db, logger, places, placesLimit, instacart });
  const order = createOrdering({ db, logger, publicUrl: config.PUBLIC_URL, instacart, linkLimit });

  return createServiceApp(runtime, 'store-locator', [
    handle(routes.findStores, ({ caller, query }) => search(caller.userId, query.zipCode)),
    handle(routes.createOrderLink, ({ caller, body }) => order(caller.userId, body)),
    ...storeListHandlers(db, relay),
    serveUserData(runtime, db, userData),
  ]);
});
