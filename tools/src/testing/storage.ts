import type { Child, Log } from '../launcher/child.ts';
import { startAll } from '../launcher/cleanup.ts';
import { randomSecret } from '../launcher/secrets.ts';
import { mapSchemas, provision, type Schema } from '../operations/provision.ts';
import { query } from '../operations/query.ts';
import { askHost, hasHost } from './host-client.ts';
import { startChildServers, type ServerUrls } from './servers.ts';

export interface StorageAddresses {
  /** Connects as the owner of all schemas. */
  databaseUrl: string;
  databaseUrls: Record<Schema, string>;
  redisUrl: string;
  redisPrefix: string;
}

export function openStorage(addresses: StorageAddresses) {
  return {
    ...addresses,
    envFor: (schema: Schema) => ({
      DATABASE_URL: addresses.databaseUrls[schema],
      REDIS_URL: addresses.redisUrl,
      REDIS_PREFIX: addresses.redisPrefix,
    }),
    sql: <Row extends object = Record<string, unknown>>(text: string, values?: unknown[]) =>
      query<Row>(addresses.databaseUrl, text, values),
  };
}

export interface StorageOptions {
  /** A Postgres and a Redis that no other test uses, so that they can be killed. */
  ownServers?: boolean;
  log?: Log;
}

/** An empty database with every service's schema and role, and an unused Redis prefix. */
export function freshStorage({ ownServers = !hasHost(), log }: StorageOptions = {}) {
  return startAll(async (defer) => {
    const own = ownServers ? await startChildServers(log) : undefined;
    if (own) defer(own.stop);
    const { postgresUrl, redisUrl } = own ?? (await askHost<ServerUrls>('servers'));
    const name = `test_${randomSecret(6)}`;
    // It goes with its server: dropping it sooner would only cost a checkpoint.
    await query(postgresUrl, `create database ${name}`);
    const databaseUrl = new URL(name, postgresUrl).href;
    const databaseUrls = await provision(
      databaseUrl,
      mapSchemas(() => randomSecret()),
    );
    const servers: Child[] = own?.children ?? [];
    return { ...openStorage({ databaseUrl, databaseUrls, redisUrl, redisPrefix: name }), servers };
  });
}
