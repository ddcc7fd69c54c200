import { connectDatabase, createLogger, eraseUserRows, migrate } from '@larder/service-kit';
import { freshStorage } from '@larder/tools/testing';
import { readReport } from '../src/report/report.ts';
import { foldTotals } from '../src/report/totals.store.ts';

const storage = await freshStorage();
const db = connectDatabase(
  'test',
  { ...storage.envFor('billing'), DATABASE_POOL_SIZE: 4 },
  createLogger('test', 'silent'),
);
await migrate(db, new URL('../migrations', import.meta.url));

beforeEach(async () => {
  await db('subscriptions').delete();
  await db('subscriptions').insert([
    { user_id: 1, status: 'active', tier: 'monthly', price_cents: 699 },
    { user_id: 2, status: 'trialing', tier: 'annual', price_cents: 6999 },
    { user_id: 3, status: 'pending' },
    { user_id: 4, status: 'active', tier: 'annual', price_cents: 6999, is_test: true },
  ]);
});

afterAll(async () => {
  await db.destroy();
  await storage.stop();
});

const change = (userId, columns, from = db) =>
  from('subscriptions').where({ user_id: userId }).update(columns);

async function figures() {
  const { subscribers, monthlyRevenue } = await readReport(db);
  return [subscribers.map(({ status, count }) => `${count} ${status}`).join(', '), monthlyRevenue];
}

test('the totals follow every change, and folding keeps them', async () => {
  expect(await figures()).toEqual(['1 active, 1 pending, 1 trialing', 6.99]);
  await change(2, { status: 'active' });
  await change(3, { is_test: true });
  expect(await figures()).toEqual(['2 active', 12.82]);
  await eraseUserRows(db, 1);
  expect(await figures()).toEqual(['1 active', 5.83]);

  await Promise.all([foldTotals(db), foldTotals(db)]);
  expect(await figures()).toEqual(['1 active', 5.83]);
  expect(await db('subscriber_totals').where({ status: 'active' })).toHaveLength(1);
});

test('open transactions that move subscribers opposite ways wait for nothing', async () => {
  const [first, second] = await Promise.all([db.transaction(), db.transaction()]);
  await change(1, { status: 'trialing' }, first);
  await change(2, { status: 'active' }, second);
  await foldTotals(db);
  await second.commit();
  expect(await figures()).toEqual(['2 active, 1 pending', 12.82]);
  await first.commit();
  expect(await figures()).toEqual(['1 active, 1 pending, 1 trialing', 5.83]);
});

test('the report never reads the subscriptions, so its time does not grow with them', async () => {
  await db.transaction(async (trx) => {
    await trx.raw('lock table subscriptions');
    expect(await figures()).toEqual(['1 active, 1 pending, 1 trialing', 6.99]);
  });
});
