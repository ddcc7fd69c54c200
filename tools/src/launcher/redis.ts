import { mkdirSync } from 'node:fs';
import { Redis } from 'ioredis';
import { Child } from './child.ts';
import { LOOPBACK, reservePort } from './ports.ts';
import type { PrivateServer, ServerOptions } from './postgres.ts';
import { findRedis } from './programs.ts';

/** ioredis connects only once the server has loaded its data. */
async function isServing(url: string): Promise<boolean> {
  const redis = new Redis(url, { lazyConnect: true, retryStrategy: null });
  redis.on('error', () => undefined);
  await redis.connect();
  redis.disconnect();
  return true;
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
  const url = `redis://:${password}@${LOOPBACK}:${port}`;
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
    isReady: () => isServing(url),
    log,
  });
  return { url, child };
}
