import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { Cleanup } from '../src/launcher/cleanup.ts';
import { ROOT } from '../src/launcher/paths.ts';
import { findProgram } from '../src/launcher/programs.ts';
import { temporaryFolder } from '../src/testing/temporary-folder.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

/** Runs the script on a pretend machine that has no Node, and only the given programs. */
function runWith(programs: Record<string, string>) {
  const folder = temporaryFolder(cleanup.defer);
  const bin = `${folder}/bin`;
  fs.cpSync(`${ROOT}/scripts/with-tools`, `${folder}/scripts/with-tools`);
  fs.mkdirSync(bin);
  for (const name of ['dirname', 'xargs', 'echo', 'env', 'sh'])
    fs.symlinkSync(findProgram(name)!, path.join(bin, name));
  for (const [name, body] of Object.entries(programs))
    fs.writeFileSync(path.join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const { status, stderr } = spawnSync(`${folder}/scripts/with-tools`, ['node', 'true'], {
    env: { PATH: bin },
    encoding: 'utf8',
  });
  expect(status).toBe(1);
  return stderr;
}

const INSTALL = 'apt-get update -qq && apt-get install -y -qq --no-install-recommends npm';

test('a user who may not install is given the one command', () => {
  expect(runWith({ id: 'echo 1000', 'apt-get': 'exit 0' })).toBe(
    `Larder needs npm. Install that with this command, then run this again:\n  sudo sh -c '${INSTALL}'\n`,
  );
});

test('an install that fails is named', () => {
  expect(runWith({ id: 'echo 0', 'apt-get': 'exit 100' })).toBe(
    `Larder needs npm, and this command failed: ${INSTALL}\n`,
  );
});

test('a machine with no package manager is told what is missing', () => {
  expect(runWith({ id: 'echo 0' })).toBe('Larder needs npm. Install that and run this again.\n');
});
