import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { ROOT } from '../launcher/paths.ts';
import { HEAP_FLAGS } from '../launcher/processes.ts';

const LOADER = path.join(ROOT, 'services/store-locator/src/load-stores.ts');

/** Runs the loader behind `make stores` on a file with these contents. */
export async function loadStoreFile(
  databaseUrl: string,
  contents: string | Buffer,
  nodeOptions: string[] = [],
) {
  const folder = await mkdtemp(path.join(tmpdir(), 'larder-stores-'));
  const file = path.join(folder, 'stores.csv');
  await writeFile(file, contents);
  return new Promise<{ ok: boolean; output: string }>((resolve) => {
    execFile(
      process.execPath,
      [...HEAP_FLAGS, ...nodeOptions, LOADER, file],
      { env: { DATABASE_URL: databaseUrl } },
      (error, stdout, stderr) => {
        resolve({ ok: !error, output: stdout + stderr });
      },
    );
  }).finally(() => rm(folder, { recursive: true }));
}
