/** `make backup` and `make restore`, for the database of DATA_DIR or the one at DATABASE_URL. */
import fs from 'node:fs';
import path from 'node:path';
import { dumpDatabase, restoreDatabase, type Database } from '../operations/backup.ts';
import { query } from '../operations/query.ts';
import type { Cleanup } from './cleanup.ts';
import { runCommand } from './command.ts';
import { readConfig, type Config } from './config.ts';
import { findInstance, loadSecrets, lockDataDir, saveSecrets, secretsFile } from './data-dir.ts';
import { privateServers } from './databases.ts';
import { findPostgres } from './programs.ts';

type Defer = Cleanup['defer'];

const DUMP = 'database.dump';
const IDENTITY_SECRET = 'identity-secret';
const STAND_INS = 'stand-ins';

async function openDatabase(url: string): Promise<Database> {
  const [row] = await query<{ server_version: string }>(url, 'show server_version');
  const bin = findPostgres(parseInt(row?.server_version ?? '')) ?? findPostgres();
  if (!bin) throw new Error('PostgreSQL’s programs are not on PATH.');
  return { url, bin };
}

function startPostgres(config: Config, defer: Defer): Promise<string> {
  return privateServers(config, loadSecrets(config.DATA_DIR), () => undefined, defer).postgres();
}

function copyStandIns(from: string, to: string): void {
  const source = path.join(from, STAND_INS);
  if (fs.existsSync(source)) fs.cpSync(source, path.join(to, STAND_INS), { recursive: true });
}

async function backUp(config: Config, folder: string, defer: Defer): Promise<void> {
  const { DATA_DIR } = config;
  if (fs.existsSync(folder)) throw new Error(`${folder} already exists. Name a new folder.`);
  let url = config.DATABASE_URL ?? (await findInstance(DATA_DIR))?.databaseUrl;
  if (!url) {
    if (!fs.existsSync(path.join(DATA_DIR, 'postgres'))) {
      throw new Error(`${DATA_DIR} holds no database. Set DATA_DIR or DATABASE_URL.`);
    }
    await lockDataDir(DATA_DIR);
    url = await startPostgres(config, defer);
  }

  // Renamed last, so that a folder of the given name is always a whole backup.
  fs.mkdirSync(path.dirname(folder), { recursive: true });
  const draft = fs.mkdtempSync(`${folder}.unfinished-`);
  defer(() => fs.rmSync(draft, { recursive: true, force: true }));
  await dumpDatabase(await openDatabase(url), path.join(draft, DUMP));
  if (fs.existsSync(secretsFile(DATA_DIR))) {
    const { identitySecret } = loadSecrets(DATA_DIR);
    fs.writeFileSync(path.join(draft, IDENTITY_SECRET), identitySecret, { mode: 0o600 });
    copyStandIns(DATA_DIR, draft);
  }
  fs.renameSync(draft, folder);
  console.log(`Backed up to ${folder}`);
}

async function restore(config: Config, folder: string, defer: Defer): Promise<void> {
  const { DATA_DIR } = config;
  const [dump, secretFile] = [path.join(folder, DUMP), path.join(folder, IDENTITY_SECRET)];
  if (!fs.existsSync(dump)) throw new Error(`${folder} is not a backup: it has no ${DUMP}.`);
  await lockDataDir(DATA_DIR);
  const url = config.DATABASE_URL ?? (await startPostgres(config, defer));
  await restoreDatabase(await openDatabase(url), dump);
  if (fs.existsSync(secretFile)) {
    const identitySecret = fs.readFileSync(secretFile, 'utf8');
    saveSecrets(DATA_DIR, { ...loadSecrets(DATA_DIR), identitySecret });
  }
  if (fs.existsSync(secretsFile(DATA_DIR))) {
    // The admin exists already, so the password made for a first start is nobody's.
    saveSecrets(DATA_DIR, { ...loadSecrets(DATA_DIR), firstAdminPassword: undefined });
  }
  copyStandIns(folder, DATA_DIR);
  console.log(`Restored ${folder}`);
}

await runCommand(async (defer) => {
  const [action = '', folder] = process.argv.slice(2);
  if (!folder) throw new Error(`Name the backup’s folder: make ${action} DIR=backups/monday`);
  await (action === 'restore' ? restore : backUp)(readConfig(), path.resolve(folder), defer);
});
