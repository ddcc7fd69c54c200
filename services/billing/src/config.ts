import { countSetting, httpUrlSetting, loadConfig, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';

const stripeAccess = z
  .object({
    NODE_ENV: serviceSettings.NODE_ENV,
    PUBLIC_URL: serviceSettings.PUBLIC_URL,
    STRIPE_SECRET_KEY: z
      .string()
      .trim()
      .regex(/^[sr]k_/, 'must be a secret or restricted key, sk_… or rk_…'),
    STRIPE_API_URL: httpUrlSetting.optional(),
  })
  .refine(({ NODE_ENV, STRIPE_API_URL }) => NODE_ENV !== 'production' || !STRIPE_API_URL, {
    path: ['STRIPE_API_URL'],
    error: 'is for the stand-in, which production cannot use',
  })
  .refine(
    ({ STRIPE_SECRET_KEY, STRIPE_API_URL }) =>
      STRIPE_API_URL ?? !STRIPE_SECRET_KEY.startsWith('sk_test_standin_'),
    {
      path: ['STRIPE_SECRET_KEY'],
      error: "is the stand-in's, which Stripe does not know",
    },
  );

const settings = stripeAccess.safeExtend({
  ...serviceSettings,
  STRIPE_WEBHOOK_SECRET: z
    .string()
    .trim()
    .startsWith('whsec_', 'must be the whsec_… value that make stripe-setup prints'),
  STRIPE_CALLS_PER_HOUR: countSetting(120, 1),
  RECONCILE_EVERY_MINUTES: countSetting(60, 1),
});

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);

export const readSetUpConfig = () => loadConfig(stripeAccess);
