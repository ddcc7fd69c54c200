import { countSetting, httpUrlSetting, loadConfig, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';

const USDA_STORES_URL =
  'https://services1.arcgis.com/RLQu0rK7h4kbsBq5/arcgis/rest/services/snap_retailer_location_data/FeatureServer/0/query';

const settings = z.object({
  ...serviceSettings,
  USDA_STORES_URL: httpUrlSetting.default(USDA_STORES_URL),
  GOOGLE_PLACES_API_KEY: z.string().optional(),
  GOOGLE_PLACES_URL: httpUrlSetting.default('https://places.googleapis.com'),
  PLACES_SEARCHES_PER_HOUR: countSetting(30, 1),
  INSTACART_API_KEY: z.string().optional(),
  INSTACART_URL: httpUrlSetting.default('https://connect.instacart.com'),
  ORDER_LINKS_PER_HOUR: countSetting(60, 1),
});

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);

export const readLoaderConfig = () =>
  loadConfig(
    settings.pick({ DATABASE_URL: true, DATABASE_POOL_SIZE: true, USDA_STORES_URL: true }),
  );
