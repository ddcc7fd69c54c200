import { fileURLToPath } from 'node:url';
import knex, { type Knex } from 'knex';
import pRetry from 'p-retry';
import pg from 'pg';
import type { ServiceConfig } from './config.ts';
import { isOutage } from './errors.ts';
import type { Logger } from './logger.ts';
import type { Runtime } from './runtime.ts';

// A calendar date is not an instant, and must not shift with the server's time zone.
pg.types.setTypeParser(pg.types.builtins.DATE, (text) => text);

/** Replicas that start together take turns. A crash undoes the step and frees the lock. */
export async function migrate(db: Knex, migrations: URL) {
  await db.transaction(async (trx) => {
    await trx.raw(`select pg_advisory_xact_lock(hashtext('migrate ' || current_schema()))`);
    await trx.migrate.latest({
      directory: fileURLToPath(migrations),
      loadExtensions: ['.ts'],
      // An old replica may restart after a newer one has migrated.
      disableMigrationsListValidation: true,
    });
  });
}

export function connectDatabase(
  name: string,
  config: Pick<ServiceConfig, 'DATABASE_URL' | 'DATABASE_POOL_SIZE'>,
  logger: Logger,
): Knex {
  const logDriverMessage = (message: unknown) => {
    logger.debug({ source: 'knex' }, String(message));
  };
  return knex({
    client: 'pg',
    connection: {
      connectionString: config.DATABASE_URL,
      application_name: name,
      connectionTimeoutMillis: 5000,
      keepAlive: true,
    },
    pool: { min: 0, max: config.DATABASE_POOL_SIZE, idleTimeoutMillis: 300_000 },
    acquireConnectionTimeout: 10_000,
    // Otherwise a failed query's values end up in its error, and so in the log.
    compileSqlOnError: false,
    log: { warn: logDriverMessage, error: logDriverMessage },
  });
}

/** Connects as the service's own role, waits for Postgres, and migrates the role's schema. */
export async function openDatabase(
  runtime: Runtime,
  config: ServiceConfig,
  migrations: URL,
): Promise<Knex> {
  const { logger } = runtime;
  const db = connectDatabase(runtime.name, config, logger);
  runtime.onStop(() => db.destroy());
  runtime.readyChecks.push(() => db.raw('select 1'));

  await pRetry(() => migrate(db, migrations), {
    retries: Infinity,
    minTimeout: 200,
    maxTimeout: 2000,
    shouldRetry: ({ error }) => isOutage(error),
    onFailedAttempt: ({ error }) => {
      logger.warn({ err: error }, 'cannot migrate yet');
    },
  });
  return db;
}

/** Serialises transactions that name the same thing, until each ends. */
export async function lockUntilCommit(trx: Knex.Transaction, name: string) {
  await trx.raw(`select pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || ?, 0))`, [
    name,
  ]);
}

/** For a reply built from several reads. All see one moment, so no new state meets old data. */
export const readTogether = <T>(db: Knex, read: (snapshot: Knex) => Promise<T>) =>
  db.transaction(read, { isolationLevel: 'repeatable read', readOnly: true });
