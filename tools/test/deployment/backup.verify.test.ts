import fs from 'node:fs';
import { Cleanup } from '../../src/launcher/cleanup.ts';
import { reservePort } from '../../src/launcher/ports.ts';
import { SCHEMAS } from '../../src/operations/provision.ts';
import { query } from '../../src/operations/query.ts';
import { ApiClient, bodyOf, eventually, freshStorage } from '../../src/testing/index.ts';
import { temporaryFolder } from '../../src/testing/temporary-folder.ts';
import { launch, passwordIn, readInstance } from '../dev-instance.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

const folder = temporaryFolder(cleanup.defer);
const backup = `${folder}/backups/monday`;
const settings = { DATA_DIR: `${folder}/data`, PORT: String(await reservePort()) };
const site = `http://localhost:${settings.PORT}`;
const command = (action: string, env = {}, target = backup) =>
  launch('backup-command', { ...settings, ...env }, action, target).ended;

function start() {
  const launcher = launch('main', settings);
  cleanup.defer(launcher.stop);
  return launcher;
}

/** Every row of every table, by table. */
async function readEverything(url = readInstance(settings.DATA_DIR).databaseUrl) {
  const tables = await query<{ name: string }>(
    url,
    `select schemaname || '.' || tablename as name from pg_tables where schemaname = any($1)`,
    [SCHEMAS],
  );
  const rows: Record<string, unknown[]> = {};
  for (const { name } of tables)
    rows[name] = await query(url, `select t::text from ${name} t order by 1`);
  return rows;
}

test('after a backup, a wipe and a restore, every row is as it was and Larder carries on', async () => {
  const first = start();
  const admin = new ApiClient(site);
  const password = passwordIn(await first.ready());
  await bodyOf(admin.post('/api/login', { username: 'admin', password }));
  const { accounts } = await bodyOf(admin.post('/api/setup-test-accounts'));
  const member = accounts.find((account: any) => account.subscriptionStatus === 'active');
  const api = new ApiClient(site);
  await bodyOf(api.post('/api/login', { username: member.username, password: member.password }));
  const plan = await bodyOf(api.post('/api/meal-plans/generate', { timeframe: 'daily' }));
  const listPath = `/api/meal-plans/${plan.id}/list`;
  const ticks = [{ itemId: plan.groceryList[0].id, ticked: true }];
  const list = await bodyOf(api.patch(listPath, { ticks }));
  const user = await bodyOf(api.get('/api/user'));

  const before = await eventually(async () => {
    const rows = await readEverything();
    expect(SCHEMAS.flatMap((schema) => rows[`${schema}.outbox`] ?? [])).toEqual([]);
    return rows;
  });
  for (const table of ['identity.users', 'planner.plans', 'planner.ticks', 'billing.subscriptions'])
    expect(before[table]).not.toEqual([]);
  expect(await command('backup')).toMatchObject({ exitCode: 0 });
  await first.stop();

  expect(await command('restore')).toEqual({
    exitCode: 1,
    output: expect.stringContaining('Restore into an empty one'),
  });
  fs.rmSync(settings.DATA_DIR, { recursive: true });
  expect(await command('restore')).toMatchObject({ exitCode: 0 });

  await start().ready();
  expect(await readEverything()).toEqual(before);
  expect(await bodyOf(api.get('/api/user'))).toEqual(user);
  expect(await bodyOf(api.get(`/api/meal-plans/${plan.id}`))).toEqual(plan);
  expect(await bodyOf(api.get(listPath))).toEqual(list);
  await bodyOf(new ApiClient(site).post('/api/login', { username: 'admin', password }));
  const next = await bodyOf(api.post('/api/meal-plans/generate', { timeframe: 'daily' }));
  expect(next.id).toBeGreaterThan(plan.id);
});

test('a backup never replaces another', async () => {
  expect(await command('backup')).toEqual({
    exitCode: 1,
    output: `${backup} already exists. Name a new folder.\n`,
  });
});

test('on an outside server, a backup that was cut short restores nothing, and a whole one all', async () => {
  const storage = await freshStorage();
  cleanup.defer(storage.stop);
  const env = { DATABASE_URL: storage.databaseUrl, DATA_DIR: `${folder}/elsewhere` };
  const cut = `${folder}/cut`;
  fs.cpSync(backup, cut, { recursive: true });
  fs.truncateSync(`${cut}/database.dump`, fs.statSync(`${cut}/database.dump`).size - 2000);

  expect(await command('restore', env, cut)).toMatchObject({ exitCode: 1 });
  expect(await readEverything(storage.databaseUrl)).toEqual({});
  expect(await command('restore', env)).toMatchObject({ exitCode: 0 });
  expect(await query(storage.databaseUrls.planner, 'select from plans')).toHaveLength(1);
});
