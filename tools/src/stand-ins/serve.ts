import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

/** Longer than any client idles, so that a late request never meets a connection as it closes. */
const KEEP_ALIVE_MS = 900_000;

/** An HTTP server, by default on a free port of loopback. Stopping it cuts its connections. */
export async function serve(listener: RequestListener, { host = '127.0.0.1', port = 0 } = {}) {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  await once(server.listen(port, host), 'listening');
  return {
    url: `http://${host}:${(server.address() as AddressInfo).port}`,
    stop: async () => {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
