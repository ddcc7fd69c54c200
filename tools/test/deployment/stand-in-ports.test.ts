import { Cleanup } from '../../src/launcher/cleanup.ts';
import { reservePort } from '../../src/launcher/ports.ts';
import { startStandIns } from '../../src/launcher/stand-ins.ts';
import { temporaryFolder } from '../../src/testing/temporary-folder.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

test('stand-ins use only the ports that they are given, which are those that Compose forwards', async () => {
  const given: number[] = [];
  const { settings } = await startStandIns({
    env: {},
    publicUrl: `http://localhost:${await reservePort()}`,
    dataDir: temporaryFolder(cleanup.defer),
    nextPort: async () => given[given.push(await reservePort()) - 1],
    defer: cleanup.defer,
  });
  const used = Object.values(settings).flatMap((value) => URL.parse(value)?.port ?? []);
  expect(used).toHaveLength(2);
  expect(given).toEqual(expect.arrayContaining(used.map(Number)));
});
