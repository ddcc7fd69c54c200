import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { createSchemas, SCHEMAS, type Schema } from './provision.ts';
import { withClient } from './query.ts';

export interface Database {
  /** Connects as the owner of all schemas. */
  url: string;
  /** The folder of pg_dump, pg_restore and psql. */
  bin: string;
}

/** Starts a client program. The password travels in its environment, which `ps` does not show. */
function run({ url, bin }: Database, program: string, args: (address: string) => string[]) {
  const address = new URL(url);
  const password = decodeURIComponent(address.password);
  address.password = '';
  const child = spawn(path.join(bin, program), args(address.href), {
    env: { ...process.env, ...(password && { PGPASSWORD: password }) },
  });
  const failure = Promise.all([text(child.stderr), once(child, 'close')]).then(
    ([errors]) => (child.exitCode === 0 ? undefined : errors.trim() || `${program} was stopped.`),
    String,
  );
  async function finished(): Promise<void> {
    const message = await failure;
    if (message) throw new Error(message);
  }
  return { child, finished };
}

/** Writes every service's schema as of one instant. The services may keep running. */
export function dumpDatabase(database: Database, file: string): Promise<void> {
  return run(database, 'pg_dump', (address) => [
    ...['--format=custom', '--strict-names', '--no-password', `--file=${file}`],
    ...SCHEMAS.map((schema) => `--schema=${schema}`),
    address,
  ]).finished();
}

/** Each schema's contents, made by its own role. COMMIT comes only if the whole dump was read. */
async function* restoreScript(database: Database, file: string, roles: Record<Schema, string>) {
  yield 'begin;\n';
  for (const schema of SCHEMAS) {
    yield `set role ${roles[schema]};\n`;
    const reader = run(database, 'pg_restore', () => [
      ...['--no-owner', '--no-privileges', `--schema=${schema}`, '--file=-'],
      file,
    ]);
    yield* reader.child.stdout;
    await reader.finished();
  }
  yield 'commit;\nreset role;\nanalyze;\n';
}

/** Restores all of a dump or none of it, and only where there is nothing to overwrite. */
export async function restoreDatabase(database: Database, file: string): Promise<void> {
  const roles = await withClient(database.url, async (client) => {
    const tables = await client.query('select from pg_tables where schemaname = any($1)', [
      SCHEMAS,
    ]);
    if (tables.rowCount !== 0) {
      throw new Error('This database already holds Larder’s tables. Restore into an empty one.');
    }
    return createSchemas(client);
  });
  const psql = run(database, 'psql', (address) => [
    ...['--no-psqlrc', '--no-password', '--set=ON_ERROR_STOP=1', '--output=/dev/null'],
    address,
  ]);
  const script = Readable.from(restoreScript(database, file, roles));
  script.pipe(psql.child.stdin).on('error', () => script.destroy());
  try {
    await Promise.all([once(script, 'close'), psql.finished()]);
  } finally {
    psql.child.stdin.end();
    script.destroy();
    await psql.finished();
  }
}
