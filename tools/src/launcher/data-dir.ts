import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Schema } from '../operations/provision.ts';
import { randomSecret } from './secrets.ts';

export interface Secrets {
  /** Gives the passwords of the private servers and their roles. */
  masterSecret: string;
  /** Protects stored account data, so it goes wherever the database goes. */
  identitySecret: string;
  /** Absent once a backup has brought its own admin. */
  firstAdminPassword?: string;
  hasStarted: boolean;
}

/** How other commands reach the instance that runs on a data folder. */
export interface Instance {
  url: string;
  databaseUrls: Record<Schema, string>;
  /** Connects as the owner of all schemas. */
  databaseUrl: string;
  env: Record<string, string>;
}

export const secretsFile = (dataDir: string) => path.join(dataDir, 'secrets.json');
const instanceFile = (dataDir: string) => path.join(dataDir, 'instance.json');

function writePrivately(file: string, value: object): void {
  fs.writeFileSync(`${file}.new`, JSON.stringify(value, null, 2), { mode: 0o600, flush: true });
  fs.renameSync(`${file}.new`, file);
}

export function saveSecrets(dataDir: string, secrets: Secrets): void {
  writePrivately(secretsFile(dataDir), secrets);
}

export function loadSecrets(dataDir: string): Secrets {
  if (!fs.existsSync(secretsFile(dataDir))) {
    if (fs.existsSync(path.join(dataDir, 'postgres'))) {
      throw new Error(`${secretsFile(dataDir)} is missing, and the database beside it needs it.`);
    }
    saveSecrets(dataDir, {
      masterSecret: randomSecret(),
      identitySecret: randomSecret(),
      firstAdminPassword: randomSecret(10),
      hasStarted: false,
    });
  }
  return JSON.parse(fs.readFileSync(secretsFile(dataDir), 'utf8')) as Secrets;
}

/** The lock is a listening socket, because that ends with its process however the process ends. */
function lockAddress(dataDir: string): string {
  const name = `larder-${createHash('sha256').update(fs.realpathSync(dataDir)).digest('hex').slice(0, 24)}`;
  return process.platform === 'linux' ? `\0${name}` : path.join(tmpdir(), name);
}

async function isLocked(dataDir: string): Promise<boolean> {
  const socket = connect(lockAddress(dataDir));
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Creates the folder and keeps other launchers out of it for the life of this process. */
export async function lockDataDir(dataDir: string): Promise<void> {
  fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const address = lockAddress(dataDir);
  if (path.isAbsolute(address) && !(await isLocked(dataDir))) fs.rmSync(address, { force: true });
  const lock = createServer((socket) => socket.destroy()).unref();
  await once(lock.listen(address), 'listening').catch((cause: unknown) => {
    throw new Error(`Larder is already running on ${dataDir}. Stop it, or set another DATA_DIR.`, {
      cause,
    });
  });
  fs.rmSync(instanceFile(dataDir), { force: true });
}

export function publishInstance(dataDir: string, instance: Instance): () => void {
  writePrivately(instanceFile(dataDir), instance);
  return () => fs.rmSync(instanceFile(dataDir), { force: true });
}

export async function findInstance(dataDir: string): Promise<Instance | undefined> {
  if (!fs.existsSync(instanceFile(dataDir)) || !(await isLocked(dataDir))) return undefined;
  return JSON.parse(fs.readFileSync(instanceFile(dataDir), 'utf8')) as Instance;
}
