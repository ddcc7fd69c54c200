import { fileURLToPath } from 'node:url';
import { countSetting, httpUrlSetting, loadConfig, processSettings } from '@larder/service-kit';
import { z } from 'zod';

/** "Instagram=https://…,Mastodon=https://…" */
const socialLinksSetting = z
  .string()
  .transform((text) =>
    text.split(',').map((pair) => ({
      label: pair.split('=', 1).join().trim(),
      url: pair.slice(pair.indexOf('=') + 1).trim(),
    })),
  )
  .pipe(z.array(z.object({ label: z.string().min(1), url: z.url({ protocol: /^https$/ }) })))
  .default([]);

const settings = z.object({
  ...processSettings,
  IDENTITY_URL: httpUrlSetting,
  BILLING_URL: httpUrlSetting,
  PLANNER_URL: httpUrlSetting,
  CATALOG_URL: httpUrlSetting,
  STORE_LOCATOR_URL: httpUrlSetting,
  WORKER_URL: httpUrlSetting.optional(),
  FRONTEND_DIR: z.string().default(fileURLToPath(new URL('../../frontend/dist', import.meta.url))),
  TRUSTED_PROXY_HOPS: countSetting(0),
  MODEL_CONFIGURED: z.stringbool().default(false),
  TEST_PAYMENTS: z.stringbool().default(false),
  OPERATOR_NAME: z.string().optional(),
  OPERATOR_EMAIL: z.email().optional(),
  OPERATOR_ADDRESS: z.string().optional(),
  SOCIAL_LINKS: socialLinksSetting,
});

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);
