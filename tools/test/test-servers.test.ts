import * as childProcess from 'node:child_process';
import { jest } from '@jest/globals';

const running = new Set<string>();

class GenericContainer {
  image: string;
  constructor(image: string) {
    this.image = image;
  }
  withEnvironment = () => this;
  withCommand = () => this;
  withExposedPorts = () => this;
  withWaitStrategy = () => this;
  async start() {
    running.add(this.image);
    return {
      getHost: () => 'engine.test',
      getMappedPort: (port: number) => 40_000 + port,
      stop: () => running.delete(this.image),
    };
  }
}

jest.unstable_mockModule('node:child_process', () => ({
  ...childProcess,
  spawnSync: (command: string) => ({ status: command === 'docker' ? 0 : 1 }),
}));
jest.unstable_mockModule('testcontainers', () => ({
  GenericContainer,
  Wait: { forLogMessage: () => undefined },
}));
const { startServers } = await import('../src/testing/servers.ts');

test('when a Docker engine answers, the tests’ servers are containers', async () => {
  const { postgresUrl, redisUrl, children, stop } = await startServers();
  expect([postgresUrl, redisUrl].map((url) => new URL(url).host)).toEqual([
    'engine.test:45432',
    'engine.test:46379',
  ]);
  expect([running.size, children.length]).toEqual([2, 0]);
  await stop();
  expect(running.size).toBe(0);
});
