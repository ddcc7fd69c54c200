import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { ROOT } from '../src/launcher/paths.ts';
import { eventually } from '../src/testing/index.ts';

/** Runs one of the launcher's programs as `make` would, with only the given settings. */
export function launch(program: string, env: Record<string, string>, ...args: string[]) {
  const child = spawn(process.execPath, [`tools/src/launcher/${program}.ts`, ...args], {
    cwd: ROOT,
    // Naming a front end spares these tests a build.
    env: { PATH: process.env.PATH, FRONTEND_DIR: `${ROOT}/frontend/dist`, ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const ended = once(child, 'close').then(([exitCode]) => ({ exitCode, output }));
  return {
    child,
    ended,
    async ready() {
      await eventually(
        () => expect(output.includes('Ctrl-C') || child.exitCode !== null).toBe(true),
        170_000,
      );
      expect(output).toContain('Larder is ready');
      return output;
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
}

export const readInstance = (dataDir: string) =>
  JSON.parse(readFileSync(`${dataDir}/instance.json`, 'utf8'));
export const passwordIn = (output: string) => /with the password: (\S+)/.exec(output)?.[1];
