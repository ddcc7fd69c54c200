import fs from 'node:fs';
import path from 'node:path';
import type * as Jest from '@jest/globals';
import { startAll } from '../launcher/cleanup.ts';
import { buildFrontend } from '../launcher/frontend-build.ts';
import { reservePort } from '../launcher/ports.ts';
import type { ProcessName } from '../launcher/processes.ts';
import { startProduct } from '../launcher/product.ts';
import { randomSecret } from '../launcher/secrets.ts';
import { askHost, hasHost } from './host-client.ts';
import { freshStorage, openStorage, type StorageAddresses } from './storage.ts';
import { temporaryFolder } from './temporary-folder.ts';

/** Nothing else comes from the shell, so a developer's real keys never reach a test. */
const TEST_SETTINGS = {
  PATH: process.env.PATH,
  NODE_ENV: 'test',
  LOG_LEVEL: 'info',
  // Nothing listens here, so no test can reach the real store list.
  USDA_STORES_URL: 'http://127.0.0.1:9',
};

type PartName = ProcessName | 'postgres' | 'redis';

export interface StackOptions {
  env?: NodeJS.ProcessEnv;
  /** Serve the built front end, and not only the API. The default in e2e/browser. */
  frontend?: boolean;
  only?: ProcessName[];
  /** A Postgres and a Redis of its own, so that they can be killed. */
  ownServers?: boolean;
}

interface StackDescription extends StorageAddresses {
  url: string;
  urls: Record<ProcessName, string>;
  env: NodeJS.ProcessEnv;
  admin: { username: string; password: string };
  standIns: Record<string, { url: string; env: Record<string, string> }>;
  folder: string;
}

function openStack<Description extends StackDescription>(description: Description) {
  const logs = (name?: PartName): string =>
    fs
      .globSync(`${name ?? '*'}.log`, { cwd: description.folder })
      .map((file) => fs.readFileSync(path.join(description.folder, file), 'utf8'))
      .join('');
  return { ...description, ...openStorage(description), logs };
}

export type Stack = ReturnType<typeof openStack<StackDescription>>;
export type PrivateStack = Awaited<ReturnType<typeof startStack>>;

function isBrowserTest(): boolean {
  const { expect } = globalThis as Partial<typeof Jest>;
  return expect?.getState().testPath?.includes('/e2e/browser/') ?? false;
}

/** A whole product that no other test uses. */
export function startStack({
  env,
  frontend = isBrowserTest(),
  only,
  ownServers,
}: StackOptions = {}) {
  return startAll(async (defer) => {
    const folder = temporaryFolder(defer);
    const log = (name: string, line: string) => {
      fs.appendFileSync(path.join(folder, `${name}.log`), `${line}\n`);
    };
    const build = () => (hasHost() ? askHost<string>('frontend') : buildFrontend());
    const frontendDir = frontend ? await build() : undefined;
    const { servers, stop, ...storage } = await freshStorage({ ownServers, log });
    defer(stop);
    const admin = {
      username: env?.ADMIN_USERNAME ?? 'admin',
      password: env?.ADMIN_PASSWORD ?? randomSecret(12),
    };
    const { children, ...product } = await startProduct({
      port: await reservePort(),
      dataDir: folder,
      env: {
        ...TEST_SETTINGS,
        PRINCIPAL_SECRET: randomSecret(),
        IDENTITY_SECRET: randomSecret(),
        ADMIN_USERNAME: admin.username,
        ADMIN_PASSWORD: admin.password,
        REDIS_URL: storage.redisUrl,
        REDIS_PREFIX: storage.redisPrefix,
        FRONTEND_DIR: frontendDir,
        ...env,
      },
      databaseUrls: storage.databaseUrls,
      only,
      log,
      defer,
    });

    function child(name: PartName) {
      const found = [...children, ...servers].find(({ spec }) => spec.name === name);
      if (!found) throw new Error(`This stack has no ${name} of its own: see only and ownServers.`);
      return found;
    }

    return {
      ...openStack({ ...storage, ...product, admin, folder }),
      child,
      /** Postgres crashes on SIGQUIT; SIGKILL would leave its helpers running. */
      kill: (
        name: PartName,
        signal: NodeJS.Signals = name === 'postgres' ? 'SIGQUIT' : 'SIGKILL',
      ) => child(name).stop(signal),
      restart: async (name: PartName, extraEnv?: NodeJS.ProcessEnv) => {
        await child(name).stop();
        await child(name).start(extraEnv);
      },
    };
  });
}

/**
 * The product that all test files of a run share. Tests keep apart by making their own users.
 * Browser tests share a second one, so that API tests never wait for a front-end build.
 */
export async function sharedStack({ frontend = isBrowserTest() } = {}): Promise<Stack> {
  return openStack(await askHost<StackDescription>(frontend ? 'site' : 'stack'));
}
