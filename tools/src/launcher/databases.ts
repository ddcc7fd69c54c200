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

async function ensureDatabase(serverUrl: string): Promise<string> {
  const found = await query(serverUrl, 'select from pg_database where datname = $1', [DATABASE]);
  if (found.length === 0) await query(serverUrl, `create database ${DATABASE}`);
  return new URL(DATABASE, serverUrl).href;
}

/** The configured Postgres and Redis, or private ones in the data folder, ready for the services. */
export async function startDatabases(
  config: Config,
  { masterSecret }: Secrets,
  log: Log,
  defer: Cleanup['defer'],
) {
  const children: Child[] = [];
  async function startPrivate(name: string, prepare: typeof prepareRedis): Promise<string> {
    const { url, child } = await prepare({
      folder: path.join(config.DATA_DIR, name),
      password: deriveSecret(masterSecret, name),
      isDisposable: false,
      log,
    });
    children.push(child);
    defer(() => child.stop());
    await child.start();
    return url;
  }

  const databaseUrl =
    config.DATABASE_URL ?? (await ensureDatabase(await startPrivate('postgres', preparePostgres)));
  const redisUrl = config.REDIS_URL ?? (await startPrivate('redis', prepareRedis));
  const databaseUrls = await provision(
    databaseUrl,
    mapSchemas((schema) => deriveSecret(masterSecret, schema)),
  ).catch((cause: unknown) => {
    const { message, code = 'no answer' } = cause as NodeJS.ErrnoException;
    const place = new URL(databaseUrl).host;
    throw new Error(`Cannot set up the database at ${place}: ${message || code}`, { cause });
  });
  return { databaseUrl, databaseUrls, redisUrl, children };
}
