import { mapSchemas, provision, SCHEMAS } from '../src/operations/provision.ts';
import { query } from '../src/operations/query.ts';
import { freshStorage } from '../src/testing/index.ts';

const storage = await freshStorage();
afterAll(() => storage.stop());

beforeAll(async () => {
  for (const schema of SCHEMAS) {
    await query(storage.databaseUrls[schema], `create table notes as select '${schema}' as owner`);
  }
});

test.each(SCHEMAS)('the %s role can use its own schema and no other', async (schema) => {
  const url = storage.databaseUrls[schema];
  expect(await query(url, 'select owner from notes')).toEqual([{ owner: schema }]);
  for (const other of SCHEMAS.filter((name) => name !== schema)) {
    await expect(query(url, `select * from ${other}.notes`)).rejects.toThrow('permission denied');
    await expect(query(url, `create table ${other}.t ()`)).rejects.toThrow('permission denied');
  }
  await expect(query(url, 'create table public.t ()')).rejects.toThrow('permission denied');
});

test('Postgres refuses a wrong password', async () => {
  const url = Object.assign(new URL(storage.databaseUrl), { password: 'wrong' });
  await expect(query(url.href, 'select 1')).rejects.toThrow('password authentication failed');
});

test('an owner who is no superuser can provision, twice at once, and again without losing rows', async () => {
  const name = `${storage.redisPrefix}_managed`;
  await storage.sql(`create role ${name} login createrole password 'owner'`);
  await storage.sql(`create database ${name} owner ${name}`);
  const credentials = { username: name, password: 'owner' };
  const ownerUrl = Object.assign(new URL(name, storage.databaseUrl), credentials).href;
  const provisionWith = (password: string) =>
    provision(
      ownerUrl,
      mapSchemas(() => password),
    );

  const [first] = await Promise.all([provisionWith('first'), provisionWith('first')]);
  await query(first.planner, 'create table plans as select 1 as id');
  const second = await provisionWith("it's @ new/one%41");

  expect(await query(second.planner, 'select id from plans')).toEqual([{ id: 1 }]);
  expect(await query(ownerUrl, 'select id from planner.plans')).toEqual([{ id: 1 }]);
});
