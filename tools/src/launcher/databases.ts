import path from 'node:path';
import { mapSchemas, provision } from '../operations/provision.ts';
import { query } from '../operations/query.ts';
import type { Child, Log } from './child.ts';
import type { Cleanup } from './cleanup.ts';
import type { Config } from './config.ts';
import type { Secrets } from './data-dir.ts';
import { preparePostgres } from './postgres.ts';
import { prepareRedis } from './redis.ts';
import { deriveSecret } from './secrets.ts';

const DATABASE = 'larder';

/** Starts the data folder's own Postgres or Redis on request, and gives its URL. */
export function privateServers(
  { DATA_DIR }: Config,
  { masterSecret }: Secrets,
  log: Log,
  defer: Cleanup['defer'],
) {
  const children: Child[] = [];
  async function start(name: string, prepare: typeof prepareRedis): Promise<string> {
    // A start is noisy, and one that fails reports its last lines itself.
    let hasStarted = false;
    const { url, child } = await prepare({
      folder: path.join(DATA_DIR, name),
      password: deriveSecret(masterSecret, name),
      isDisposable: false,
      log: (...entry) => {
        if (hasStarted) log(...entry);
      },
    });
    children.push(child);
    defer(() => child.stop());
    await child.start();
    hasStarted = true;
    return url;
  }
  async function postgres(): Promise<string> {
    const url = await start('postgres', preparePostgres);
    const found = await query(url, 'select from pg_database where datname = $1', [DATABASE]);
    if (found.length === 0) await query(url, `create database ${DATABASE}`);
    return new URL(DATABASE, url).href;
  }
  return { children, postgres, redis: () => start('redis', prepareRedis) };
}

/** The configured Postgres and Redis, or private ones, ready for the services. */
export async function startDatabases(
  config: Config,
  secrets: Secrets,
  log: Log,
  defer: Cleanup['defer'],
) {
  const servers = privateServers(config, secrets, log, defer);
  const databaseUrl = config.DATABASE_URL ?? (await servers.postgres());
  const redisUrl = config.REDIS_URL ?? (await servers.redis());
  const databaseUrls = await provision(
    databaseUrl,
    mapSchemas((schema) => deriveSecret(secrets.masterSecret, schema)),
  ).catch((cause: unknown) => {
    const { message, code = 'no answer' } = cause as NodeJS.ErrnoException;
    const place = new URL(databaseUrl).host;
    throw new Error(`Cannot set up the database at ${place}: ${message || code}`, { cause });
  });
  return { databaseUrl, databaseUrls, redisUrl, children: servers.children };
}
