import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { query } from '../operations/query.ts';
import { Child, type Log } from './child.ts';
import { LOOPBACK, reservePort } from './ports.ts';
import { findPostgres, POSTGRES_USER } from './programs.ts';

export interface ServerOptions {
  folder: string;
  password: string;
  /** For data that is thrown away: nothing waits for the disk. */
  isDisposable: boolean;
  log: Log;
}

export interface PrivateServer {
  url: string;
  child: Child;
}

const OWNER = 'larder';
const SPAWN_OPTIONS = { ...POSTGRES_USER, cwd: '/', env: { LC_ALL: 'C', TZ: 'UTC' } };

/**
 * The folder as Postgres sees it. Started by root it runs as nobody, who may be unable to enter a
 * parent folder, so it goes in through a descriptor that root opened.
 */
const insidePath = (folder: string, name: string) =>
  path.join(POSTGRES_USER ? '/proc/self/fd/3' : folder, name);

async function createCluster(bin: string, descriptor: number, options: ServerOptions) {
  const { folder, password, isDisposable } = options;
  const [passwordFile, draft] = [path.join(folder, 'password'), path.join(folder, 'draft')];
  fs.rmSync(draft, { recursive: true, force: true });
  fs.writeFileSync(passwordFile, password, { mode: 0o600 });
  if (POSTGRES_USER) {
    for (const file of [folder, passwordFile]) {
      fs.chownSync(file, POSTGRES_USER.uid, POSTGRES_USER.gid);
    }
  }
  const args = [
    `--pgdata=${insidePath(folder, 'draft')}`,
    `--pwfile=${insidePath(folder, 'password')}`,
    `--username=${OWNER}`,
    ...['--auth=scram-sha-256', '--encoding=UTF8', '--locale=C'],
    ...(isDisposable ? ['--no-sync'] : []),
  ];
  const initdb = spawn(path.join(bin, 'initdb'), args, {
    ...SPAWN_OPTIONS,
    stdio: ['ignore', 'ignore', 'pipe', descriptor],
  });
  const [errors] = await Promise.all([initdb.stderr && text(initdb.stderr), once(initdb, 'close')]);
  fs.rmSync(passwordFile);
  if (initdb.exitCode !== 0) throw new Error(`Postgres could not be set up:\n${errors ?? ''}`);
  // Renamed last, so that an interrupted first start leaves no half-made cluster.
  fs.renameSync(draft, path.join(folder, 'data'));
}

/** A private Postgres on loopback, set up on first use and not yet started. */
export async function preparePostgres(options: ServerOptions): Promise<PrivateServer> {
  const { folder, password, isDisposable, log } = options;
  const versionFile = path.join(folder, 'data/PG_VERSION');
  const major = fs.existsSync(versionFile) ? Number(fs.readFileSync(versionFile, 'utf8')) : 0;
  const bin = findPostgres(major);
  if (!bin) {
    throw new Error(
      major
        ? `The data in ${folder} needs PostgreSQL ${major}, which is not on PATH.`
        : 'PostgreSQL is not on PATH. `make dev` and `make test` install it.',
    );
  }
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = fs.openSync(folder, 'r');
  if (!major) await createCluster(bin, descriptor, options);

  const port = await reservePort();
  const url = `postgres://${OWNER}:${password}@${LOOPBACK}:${port}/postgres`;
  const settings = {
    port,
    listen_addresses: LOOPBACK,
    unix_socket_directories: '',
    max_connections: 300,
    log_checkpoints: 'off',
    // A failed statement can hold a user's data; the service that sent it logs the failure.
    log_min_messages: 'fatal',
    log_min_error_statement: 'panic',
    ...(isDisposable && { fsync: 'off' }),
  };
  const child = new Child({
    name: 'postgres',
    command: path.join(bin, 'postgres'),
    args: [
      ...['-D', insidePath(folder, 'data')],
      ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`),
    ],
    options: SPAWN_OPTIONS,
    descriptor,
    // SIGTERM would wait for every client to leave.
    stopSignal: 'SIGINT',
    isReady: () => query(url, 'select 1').then(() => true),
    log,
  });
  return { url, child };
}
