import { spawnSync } from 'node:child_process';
import path from 'node:path';
import type { Child, Log } from '../launcher/child.ts';
import { startAll } from '../launcher/cleanup.ts';
import { preparePostgres } from '../launcher/postgres.ts';
import { prepareRedis } from '../launcher/redis.ts';
import { randomSecret } from '../launcher/secrets.ts';
import { temporaryFolder } from './temporary-folder.ts';

export interface ServerUrls {
  postgresUrl: string;
  redisUrl: string;
}

type Servers = ServerUrls & { children: Child[]; stop: () => Promise<void> };

export function startChildServers(log: Log = () => undefined): Promise<Servers> {
  return startAll(async (defer) => {
    const folder = temporaryFolder(defer);
    const options = { password: randomSecret(), isDisposable: true, log };
    const postgres = await preparePostgres({ ...options, folder: path.join(folder, 'postgres') });
    const redis = await prepareRedis({ ...options, folder: path.join(folder, 'redis') });
    const children = [postgres.child, redis.child];
    defer(() => Promise.all(children.map((child) => child.stop())));
    await Promise.all(children.map((child) => child.start()));
    return { postgresUrl: postgres.url, redisUrl: redis.url, children };
  });
}

function startContainers(): Promise<Servers> {
  return startAll(async (defer) => {
    const { GenericContainer, Wait } = await import('testcontainers');
    const password = randomSecret();
    const postgres = await new GenericContainer('postgres:18-alpine')
      .withEnvironment({ POSTGRES_USER: 'larder', POSTGRES_PASSWORD: password })
      .withCommand(['postgres', '--fsync=off', '--max_connections=300'])
      .withExposedPorts(5432)
      // The image starts the server once to set it up, and again to serve.
      .withWaitStrategy(Wait.forLogMessage('ready to accept connections', 2))
      .start();
    defer(() => postgres.stop());
    const redis = await new GenericContainer('valkey/valkey:9-alpine')
      .withCommand(['valkey-server', '--requirepass', password])
      .withExposedPorts(6379)
      .start();
    defer(() => redis.stop());
    return {
      postgresUrl: `postgres://larder:${password}@${postgres.getHost()}:${postgres.getMappedPort(5432)}/postgres`,
      redisUrl: `redis://:${password}@${redis.getHost()}:${redis.getMappedPort(6379)}`,
      children: [],
    };
  });
}

const hasDockerEngine = () =>
  spawnSync('docker', ['version'], { stdio: 'ignore', timeout: 10_000 }).status === 0;

/** Postgres and Redis for a whole run: containers when a Docker engine answers. */
export const startServers = () => (hasDockerEngine() ? startContainers() : startChildServers());
