/**
 * One process for a whole jest run. It starts the shared servers and the shared product when a test
 * first asks, so unit tests pay for neither, and stops them when jest ends in any way.
 */
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Shared } from './shared.ts';

const started = new Map<string, Promise<Shared>>();

async function start(name: string): Promise<Shared> {
  const { startShared } = await import('./shared.ts');
  return startShared(name);
}

const server = createServer((request, response) => {
  const name = (request.url ?? '').slice(1);
  const shared = started.get(name) ?? start(name);
  started.set(name, shared);
  response.setHeader('connection', 'close');
  shared.then(
    ({ description }) => response.end(JSON.stringify(description)),
    (error: unknown) => response.writeHead(500).end(String(error)),
  );
});

server.listen(0, '127.0.0.1', () => {
  process.env.LARDER_TEST_HOST = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  process.send?.(process.env.LARDER_TEST_HOST);
});

async function stop(): Promise<void> {
  // The servers go last, because the product needs them to shut down.
  for (const name of ['site', 'stack', 'servers']) {
    const shared = await started.get(name)?.catch(() => undefined);
    await shared?.stop?.();
  }
  process.exit();
}

let stopping: Promise<void> | undefined;
for (const event of ['disconnect', 'SIGINT', 'SIGTERM']) {
  process.on(event, () => void (stopping ??= stop()));
}
