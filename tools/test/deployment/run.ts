import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { ROOT } from '../../src/launcher/paths.ts';

/** A program's output. Its failure carries what it wrote to standard error. */
export async function run(command: string, args: string[], { input = '', env = {} } = {}) {
  const running = promisify(execFile)(command, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    maxBuffer: 100_000_000,
  });
  running.child.stdin!.on('error', () => undefined).end(input);
  return (await running).stdout;
}
