import { newPasswordField, passwordField, usernameField } from '@larder/contracts';
import { countSetting, loadConfig, secretSetting, serviceSettings } from '@larder/service-kit';
import { z } from 'zod';
import { isCommonPassword } from './credentials/passwords.ts';

const isFitForProduction = (password: string) =>
  newPasswordField.safeParse(password).success && !isCommonPassword(password);

const settings = z
  .object({
    ...serviceSettings,
    IDENTITY_SECRET: secretSetting,
    ADMIN_USERNAME: usernameField.default('admin'),
    ADMIN_PASSWORD: passwordField.optional(),
    SMTP_URL: z.url({ protocol: /^smtps?$/ }),
    MAIL_FROM: z.string().optional(),
    OPERATOR_EMAIL: z.email().optional(),
    REGISTRATIONS_PER_ADDRESS_PER_HOUR: countSetting(2000, 1),
    FAILED_LOGINS_PER_ADDRESS_PER_HOUR: countSetting(1000, 1),
    MAIL_REQUESTS_PER_ADDRESS_PER_HOUR: countSetting(200, 1),
  })
  .refine(
    ({ NODE_ENV, ADMIN_PASSWORD }) =>
      NODE_ENV !== 'production' || !ADMIN_PASSWORD || isFitForProduction(ADMIN_PASSWORD),
    { path: ['ADMIN_PASSWORD'], error: 'must have at least 8 characters and not be a common one' },
  );

export type Config = z.output<typeof settings>;

export const readConfig = (): Config => loadConfig(settings);
