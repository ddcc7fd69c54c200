/** `make dev`: the whole product on this machine. */
import type { Log } from './child.ts';
import { runCommand } from './command.ts';
import { readConfig } from './config.ts';
import { loadSecrets, lockDataDir, publishInstance, saveSecrets } from './data-dir.ts';
import { startDatabases } from './databases.ts';
import { adminSettings, describeAdmin } from './first-admin.ts';
import { buildFrontend } from './frontend-build.ts';
import { isPortFree } from './ports.ts';
import { metricsUrlOf, startProduct, type Product } from './product.ts';
import { deriveSecret } from './secrets.ts';
import { supervise } from './supervisor.ts';

const log: Log = (name, line) => console.log(`[${name}] ${line}`);

function welcome({ url, standIns, children }: Product, admin: string): string {
  return [
    `\nLarder is ready at ${url}`,
    admin,
    ...Object.entries(standIns).map(([name, standIn]) => `Stand-in for ${name}: ${standIn.url}`),
    ...children.flatMap((child) => {
      const metricsUrl = metricsUrlOf(child);
      return metricsUrl ? [`Metrics of ${child.spec.name}: ${metricsUrl}`] : [];
    }),
    'Ctrl-C stops everything.\n',
  ].join('\n  ');
}

await runCommand(
  async (defer) => {
    const config = readConfig();
    const { PORT, DATA_DIR } = config;
    await lockDataDir(DATA_DIR);
    if (!(await isPortFree(PORT))) {
      throw new Error(
        `Port ${PORT} is in use. Free it, or choose another: PORT=${PORT + 1} make dev`,
      );
    }
    const secrets = loadSecrets(DATA_DIR);
    const frontendDir =
      config.env.FRONTEND_DIR ?? (await buildFrontend(() => console.log('Building the front end')));

    console.log('Starting Larder');
    const databases = await startDatabases(config, secrets, log, defer);
    defer(supervise(databases.children));
    const { databaseUrl, databaseUrls, redisUrl } = databases;
    const settings = {
      NODE_ENV: 'development',
      LOG_LEVEL: config.env.LOG_LEVEL ?? 'warn',
      PRINCIPAL_SECRET:
        config.env.PRINCIPAL_SECRET ?? deriveSecret(secrets.masterSecret, 'principal'),
      REDIS_URL: redisUrl,
      // Instances that are given the same Redis must not take each other's jobs.
      REDIS_PREFIX:
        config.env.REDIS_PREFIX ??
        `larder-${deriveSecret(secrets.masterSecret, 'prefix').slice(0, 8)}`,
    };
    const product = await startProduct({
      port: PORT,
      dataDir: DATA_DIR,
      env: {
        IDENTITY_SECRET: secrets.identitySecret,
        ...config.env,
        ...settings,
        ...adminSettings(config, secrets),
        FRONTEND_DIR: frontendDir,
      },
      databaseUrls,
      log,
      defer,
    });
    defer(supervise(product.children));

    const { url } = product;
    const env = { ...settings, PUBLIC_URL: url };
    defer(publishInstance(DATA_DIR, { url, databaseUrl, databaseUrls, env }));
    console.log(welcome(product, describeAdmin(config, secrets)));
    saveSecrets(DATA_DIR, { ...secrets, hasStarted: true });
    await new Promise(() => undefined);
  },
  { signalExitCode: 0 },
);
