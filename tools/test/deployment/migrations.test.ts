import { readdirSync } from 'node:fs';
import { Cleanup } from '../../src/launcher/cleanup.ts';
import { ROOT } from '../../src/launcher/paths.ts';
import { reservePort } from '../../src/launcher/ports.ts';
import { prepareProcess } from '../../src/launcher/product.ts';
import { withClient } from '../../src/operations/query.ts';
import { eventually, startStack } from '../../src/testing/index.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

test('two planners that migrate at once both start, and each step runs once', async () => {
  const stack = await startStack({ only: [] });
  cleanup.defer(stack.stop);
  const planners = await Promise.all(
    [1, 2].map(async () =>
      prepareProcess('planner', { ...stack, port: await reservePort(), log: () => undefined }),
    ),
  );
  cleanup.defer(() => Promise.all(planners.map((planner) => planner.stop())));

  // Holding their lock lines both up, so that they really do meet.
  await withClient(stack.databaseUrl, async (client) => {
    await client.query(`select pg_advisory_lock(hashtext('migrate planner'))`);
    await Promise.all(planners.map((planner) => planner.spawn()));
    await eventually(async () => {
      const waiting = await client.query(
        `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`,
      );
      expect(waiting.rowCount).toBe(2);
    });
  });
  await Promise.all(planners.map((planner) => planner.waitUntilReady()));

  const applied = await stack.sql('select name from planner.knex_migrations order by id');
  expect(applied.map(({ name }) => name)).toEqual(
    readdirSync(`${ROOT}/services/planner/migrations`),
  );
});
