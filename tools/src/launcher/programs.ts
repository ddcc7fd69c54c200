import { spawnSync } from 'node:child_process';
import { existsSync, globSync, realpathSync } from 'node:fs';
import path from 'node:path';

const NOBODY = 65_534;
const OLDEST_POSTGRES = 15;

/** Postgres refuses to run as root. */
export const POSTGRES_USER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;

function findAll(name: string, extraFolders: string[] = []): string[] {
  return [...(process.env.PATH ?? '').split(path.delimiter), ...extraFolders]
    .map((folder) => path.resolve(folder, name))
    .filter((file) => existsSync(file));
}

export function findProgram(...names: string[]): string | undefined {
  return names.flatMap((name) => findAll(name))[0];
}

export const findRedis = () => findProgram('valkey-server', 'redis-server');

export const findChromium = () =>
  process.env.CHROMIUM ??
  findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
  globSync('/Applications/{Chromium,Google Chrome}.app/Contents/MacOS/*')[0];

/** The folder of a Postgres that its user can run, of the given major version if data exists. */
export function findPostgres(major?: number): string | undefined {
  // Debian and Homebrew keep the server's programs off PATH.
  const offPath = globSync(['/usr/lib/postgresql/*/bin', '/opt/homebrew/opt/postgresql@*/bin']);
  return findAll('postgres', offPath.sort().reverse())
    .map((file) => path.dirname(realpathSync(file)))
    .find((folder) => {
      const { status, stdout } = spawnSync(path.join(folder, 'postgres'), ['--version'], {
        ...POSTGRES_USER,
        cwd: '/',
        encoding: 'utf8',
      });
      const found = status === 0 ? Number(/\d+/.exec(stdout)?.[0]) : 0;
      return major ? found === major : found >= OLDEST_POSTGRES;
    });
}
