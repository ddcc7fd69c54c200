/** Run by the chart and by Compose before the services start. DATABASE_URL names the owner. */
import { loadConfig, secretSetting, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';
import { mapSchemas, passwordSettingOf, provision, SCHEMAS } from './provision.ts';

const { DATABASE_URL } = loadConfig(z.object({ DATABASE_URL: serviceSettings.DATABASE_URL }));
const passwords = loadConfig(
  z.object(Object.fromEntries(SCHEMAS.map((schema) => [passwordSettingOf(schema), secretSetting]))),
);

await provision(
  DATABASE_URL,
  mapSchemas((schema) => passwords[passwordSettingOf(schema)] ?? ''),
);
console.log(`Provisioned ${SCHEMAS.join(', ')}`);
