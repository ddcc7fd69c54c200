import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { connect } from 'node:net';
import { Child } from './child.ts';
import { LOOPBACK, reservePort } from './ports.ts';
import type { PrivateServer, ServerOptions } from './postgres.ts';
import { findRedis } from './programs.ts';

async function answersPing(port: number, password: string): Promise<boolean> {
  const socket = connect(port, LOOPBACK);
  try {
    socket.write(`AUTH ${password}\r\n`);
    await once(socket, 'data');
    socket.write('PING\r\n');
    return String(await once(socket, 'data')).startsWith('+PONG');
  } finally {
    socket.destroy();
  }
}

/** A private Valkey or Redis on loopback, not yet started. */
export async function prepareRedis(options: ServerOptions): Promise<PrivateServer> {
  const { folder, password, isDisposable, log } = options;
  const command = findRedis();
  if (!command) {
    throw new Error('Neither Valkey nor Redis is on PATH. `make dev` and `make test` install one.');
  }
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const port = await reservePort();
  const child = new Child({
    name: 'redis',
    command,
    args: ['-'],
    options: { cwd: folder },
    input: `bind ${LOOPBACK}
      port ${port}
      requirepass ${password}
      appendonly yes
      appendfsync ${isDisposable ? 'no' : 'everysec'}
      save ""
      maxmemory-policy noeviction
      loglevel warning
    `,
    isReady: () => answersPing(port, password),
    log,
  });
  return { url: `redis://:${password}@${LOOPBACK}:${port}`, child };
}
