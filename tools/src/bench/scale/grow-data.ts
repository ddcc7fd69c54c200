import type { Household, Stack } from '../../testing/index.ts';

/** Adds copies of a table's rows that belong to `userId`, with these columns replaced. */
async function copyRows(
  stack: Stack,
  table: string,
  userId: number,
  count: number,
  changes: Record<string, string>,
) {
  const columns = await stack.sql<{ name: string }>(
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attidentity = '' and attgenerated = ''`,
    [table],
  );
  const names = columns.map(({ name }) => name);
  await stack.sql(
    `insert into ${table} (${names.join()})
     select ${names.map((name) => changes[name] ?? `model.${name}`).join()}
     from (select * from ${table} where user_id = $1 limit 1) model, generate_series(1, $2::int) n`,
    [userId, count],
  );
}

/** Gives the instance this many subscribers, a tenth of them with a plan, and the household this many plans. */
export async function growData(
  stack: Stack,
  { id }: Household,
  { users, plans }: { users: number; plans: number },
) {
  const other = { user_id: '1000000 + n' };
  const name = `'crowd_' || n`;
  const email = `${name} || '@example.com'`;
  await copyRows(stack, 'identity.users', id, users, { username: name, username_key: name, email });
  await stack.sql(`insert into identity.sessions (id, user_id, token_hash, device, idle_limit, expires_at)
    select gen_random_uuid(), user_id, md5(username), 'Phone', '30 days', now() + '30 days'
    from identity.users where username like 'crowd%'`);
  await copyRows(stack, 'billing.subscriptions', id, users, other);
  await copyRows(stack, 'planner.preferences', id, users, other);
  await copyRows(stack, 'planner.generations', id, users / 10, {
    ...other,
    id: 'gen_random_uuid()',
  });
  await copyRows(stack, 'planner.plans', id, users / 10, other);
  await copyRows(stack, 'planner.plans', id, plans, {});
  await copyRows(stack, 'catalog.recipes', id, users / 10, other);
  await stack.sql('analyze');
}
