/** `make stores`: runs the store locator's loader against the instance on DATA_DIR. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { runCommand } from './command.ts';
import { readConfig } from './config.ts';
import { findInstance } from './data-dir.ts';
import { ROOT } from './paths.ts';
import { HEAP_FLAGS } from './processes.ts';

await runCommand(async (defer) => {
  const { DATA_DIR, env } = readConfig();
  const instance = await findInstance(DATA_DIR);
  if (!instance) throw new Error(`Larder is not running on ${DATA_DIR}. Start it with make dev.`);
  const script = path.join(ROOT, 'services/store-locator/src/load-stores.ts');
  const loader = spawn(process.execPath, [...HEAP_FLAGS, script, ...process.argv.slice(2)], {
    env: { ...env, ...instance.env, DATABASE_URL: instance.databaseUrls.store_locator },
    stdio: 'inherit',
  });
  defer(() => loader.kill());
  await once(loader, 'exit');
  if (loader.exitCode !== 0) throw new Error('The store list was not loaded.');
});
