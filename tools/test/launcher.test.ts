import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import { Cleanup } from '../src/launcher/cleanup.ts';
import { reservePort } from '../src/launcher/ports.ts';
import { ApiClient, eventually, freshStorage } from '../src/testing/index.ts';
import { temporaryFolder } from '../src/testing/temporary-folder.ts';
import { launch, passwordIn } from './dev-instance.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

async function newSettings() {
  // A temporary folder is closed to other users, as a home folder is.
  return {
    DATA_DIR: `${temporaryFolder(cleanup.defer)}/my data`,
    PORT: String(await reservePort()),
  };
}

function start(settings: Record<string, string>) {
  const launcher = launch('main', settings);
  cleanup.defer(launcher.stop);
  return launcher;
}

function livingProcesses() {
  return execFileSync('ps', ['-Awwo', 'pid=,ppid=,stat=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state?.startsWith('Z'))
    .map(([pid, parent, , ...args]) => ({
      pid: Number(pid),
      parent: Number(parent),
      command: args.join(' '),
    }));
}

const childrenOf = (pid?: number) => livingProcesses().filter(({ parent }) => parent === pid);

function allEnd(processes: { pid: number }[]) {
  expect(processes.length).toBeGreaterThanOrEqual(7);
  const pids = processes.map(({ pid }) => pid);
  return eventually(() =>
    expect(livingProcesses().filter(({ pid }) => pids.includes(pid))).toEqual([]),
  );
}

describe('one data folder, from its first start', () => {
  let settings: Awaited<ReturnType<typeof newSettings>>;
  let launcher: ReturnType<typeof start>;
  let api: ApiClient;
  let password: string | undefined;

  beforeAll(async () => {
    settings = await newSettings();
    launcher = start(settings);
    api = new ApiClient(`http://localhost:${settings.PORT}`);
    password = passwordIn(await launcher.ready());
  });

  test('the printed password signs the admin in', async () => {
    expect((await api.post('/api/login', { username: 'admin', password })).status).toBe(200);
  });

  test('secrets and addresses are for the owner alone', () => {
    for (const name of ['', 'secrets.json', 'instance.json']) {
      expect(statSync(`${settings.DATA_DIR}/${name}`).mode & 0o077).toBe(0);
    }
  });

  test('a second launcher is refused', async () => {
    expect(await start({ ...settings, PORT: String(await reservePort()) }).ended).toEqual({
      exitCode: 1,
      output: `Larder is already running on ${settings.DATA_DIR}. Stop it, or set another DATA_DIR.\n`,
    });
  });

  test('a crashed service comes back', async () => {
    const findIdentity = () =>
      childrenOf(launcher.child.pid).find(({ command }) => command.includes('identity'));
    const { pid } = findIdentity()!;
    process.kill(pid, 'SIGKILL');
    await eventually(() => expect(findIdentity()!.pid).not.toBe(pid));
    await eventually(async () => expect((await api.get('/readyz')).status).toBe(200));
  });

  test('Ctrl-C stops everything', async () => {
    const children = childrenOf(launcher.child.pid);
    expect((await launcher.stop('SIGINT')).exitCode).toBe(0);
    await allEnd(children);
  });

  test('a restart keeps the session, and does not print the password again', async () => {
    launcher = start(settings);
    expect(await launcher.ready()).not.toContain(password);
    expect((await api.get('/api/user')).body).toMatchObject({ username: 'admin' });
  });

  test('even a killed launcher leaves nothing running', async () => {
    const children = childrenOf(launcher.child.pid);
    await launcher.stop('SIGKILL');
    await allEnd(children);
  });
});

test('DATABASE_URL and REDIS_URL replace the private servers', async () => {
  const storage = await freshStorage();
  cleanup.defer(storage.stop);
  const settings = await newSettings();
  const launcher = start({
    ...settings,
    DATABASE_URL: storage.databaseUrl,
    REDIS_URL: storage.redisUrl,
  });
  await launcher.ready();
  expect(await storage.sql('select username from identity.users')).toEqual([{ username: 'admin' }]);
  for (const name of ['postgres', 'redis'])
    expect(() => statSync(`${settings.DATA_DIR}/${name}`)).toThrow();
  await launcher.stop();
});

test('a port in use gets one line', async () => {
  const settings = await newSettings();
  const server = createServer().listen(Number(settings.PORT), '127.0.0.1');
  cleanup.defer(() => server.close());
  await once(server, 'listening');
  const { exitCode, output } = await start(settings).ended;
  expect(exitCode).toBe(1);
  expect(output).toMatch(new RegExp(`^Port ${settings.PORT} is in use\\..*\n$`));
});

test.each([
  [{ PORT: 'http' }, 'PORT must be a number from 1 to 65535.\n'],
  [{ DATABASE_URL: 'mysql://localhost/larder' }, 'DATABASE_URL must be a postgres:// URL.\n'],
])('%o is refused by name', async (setting, output) => {
  expect(await start({ ...(await newSettings()), ...setting }).ended).toEqual({
    exitCode: 1,
    output,
  });
});
