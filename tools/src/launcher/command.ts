import { Cleanup } from './cleanup.ts';

/**
 * Runs a command-line program. A failure prints its message alone, and whatever the program started
 * is stopped when it ends, fails or is signalled.
 */
export async function runCommand(
  main: (defer: Cleanup['defer']) => Promise<void>,
  { signalExitCode = 130 } = {},
): Promise<void> {
  const cleanup = new Cleanup();
  let isEnding = false;
  async function end(exitCode: number, message?: string): Promise<void> {
    if (isEnding) return;
    isEnding = true;
    if (message) console.error(message);
    await cleanup.run();
    process.exit(exitCode);
  }
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => void end(signalExitCode));
  }
  // A closed terminal or pipe must not cut the shutdown short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  await main(cleanup.defer).then(
    () => end(0),
    (error: unknown) => end(1, error instanceof Error ? error.message : String(error)),
  );
}
