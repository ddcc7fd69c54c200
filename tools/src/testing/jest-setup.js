import { fork } from 'node:child_process';
import { once } from 'node:events';

/** Starts the process that holds what test files share. It starts no server until one is asked for. */
export default async function setup() {
  const host = fork(new URL('host.ts', import.meta.url), { execArgv: [] });
  const [url] = await once(host, 'message');
  process.env.LARDER_TEST_HOST = url;
  globalThis.larderTestHost = host;
}
