import type { Config } from './config.ts';
import { secretsFile, type Secrets } from './data-dir.ts';
import { randomSecret } from './secrets.ts';

/** The settings from which identity creates an admin when it has none. */
export const adminSettings = (config: Config, secrets: Secrets) => ({
  ADMIN_USERNAME: config.ADMIN_USERNAME,
  ADMIN_PASSWORD: config.ADMIN_PASSWORD ?? secrets.firstAdminPassword ?? randomSecret(),
});

/** How to sign in. A generated password is shown on the first start only. */
export function describeAdmin(config: Config, secrets: Secrets): string {
  const signIn = `Sign in as ${config.ADMIN_USERNAME}`;
  if (config.ADMIN_PASSWORD) return `${signIn} with ADMIN_PASSWORD.`;
  if (!secrets.firstAdminPassword) return 'Sign in with an account from the restored backup.';
  return secrets.hasStarted
    ? `${signIn}. The password made on the first start is in ${secretsFile(config.DATA_DIR)}`
    : `${signIn} with the password: ${secrets.firstAdminPassword}`;
}
