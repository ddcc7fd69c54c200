import { once } from 'node:events';
import http from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/**
 * A proxy between one browser and the stack. Unlike the browser's own emulation it also carries the
 * service worker's requests, and can hang. Pass `link.proxy` to `browser.open`.
 */
export async function startWeakLink(stack) {
  const link = {
    /** 'up', 'down' or 'hanging'. */
    state: 'up',
    /** Awaited before a request is passed on. */
    before: async (_request) => undefined,
    /** By path, a function from the served text to the text that the browser gets. */
    rewrites: {},
    paths: [],
  };
  const server = http.createServer(async (request, response) => {
    const { origin, pathname, search } = new URL(request.url, stack.url);
    link.paths.push(pathname);
    while (link.state === 'hanging' && !response.closed) await sleep(50);
    await link.before(request);
    if (link.state !== 'up' || origin !== stack.url) return response.destroy();

    const rewrite = link.rewrites[pathname];
    if (rewrite) {
      const served = await fetch(stack.url + pathname);
      response.writeHead(200, { 'content-type': served.headers.get('content-type') });
      return response.end(rewrite(await served.text()));
    }
    const { method, headers } = request;
    const upstream = http.request(stack.url + pathname + search, { method, headers }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    request.pipe(upstream).on('error', () => response.destroy());
    response.on('close', () => upstream.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return Object.assign(link, {
    proxy: { server: `http://127.0.0.1:${server.address().port}` },
    set(state) {
      link.state = state;
      if (state !== 'up') server.closeAllConnections();
    },
    stop() {
      link.set('down');
      server.close();
    },
  });
}
