import { SERVICES } from '@larder/contracts';
import { stripeControls } from '@larder/tools/stand-ins/stripe/controls-client.ts';
import {
  bodyOf,
  callRoute,
  eventually,
  newHousehold,
  newUser,
  sampleOf,
  sharedStack,
  type RouteName,
} from '@larder/tools/testing';

const stack = await sharedStack();

const tables = await stack.sql<{ service: string; schema: string; name: string; isOwned: boolean }>(
  `select replace(table_schema, '_', '-') as service, table_schema as schema, table_name as name,
          bool_or(column_name = 'user_id') as "isOwned"
   from information_schema.columns join information_schema.tables using (table_schema, table_name)
   where replace(table_schema, '_', '-') = any($1) and table_type = 'BASE TABLE'
   group by table_schema, table_name`,
  [SERVICES],
);

async function countRows(userId: number) {
  const counts = tables
    .filter(({ isOwned }) => isOwned)
    .map(
      ({ service, schema, name }) =>
        `select '${service} ${name}' as name, count(*)::int from ${schema}.${name} where user_id = $1`,
    );
  const rows = await stack.sql<{ name: string; count: number }>(counts.join(' union all '), [
    userId,
  ]);
  return Object.fromEntries(
    rows.filter(({ count }) => count > 0).map(({ name, count }) => [name, count]),
  );
}

async function busyHousehold() {
  const home = await newHousehold(stack);
  const writes: RouteName[] = [
    'changeList',
    'stockPantry',
    'correctPrice',
    'saveRecipe',
    'addFavoritePlan',
  ];
  for (const name of writes)
    expect((await callRoute(home.api, name, sampleOf(name, home))).status).toBe(200);
  return home;
}

test.each(SERVICES)(
  "every table of %s has an owner, or is declared to hold nobody's data",
  async (service) => {
    const { userData } = await import(`../../services/${service}/src/user-data.ts`);
    const unowned = tables
      .filter(
        (table) =>
          table.service === service && !table.isOwned && !/^(knex_|outbox$)/.test(table.name),
      )
      .map(({ name }) => name);
    expect(unowned.sort()).toEqual(userData.tablesWithoutUserData.toSorted());
  },
);

test("the export has all of a user's rows, no one else's, and no credential", async () => {
  const [home] = await Promise.all([busyHousehold(), busyHousehold()]);
  await eventually(async () =>
    expect(await countRows(home.id)).not.toHaveProperty('identity unsent_mail'),
  );
  const { text, body } = await home.api.get<any>('/api/account/export');
  const exported = Object.entries<any>(body.data).flatMap(([service, byTable]) =>
    Object.entries<any[]>(byTable).flatMap(([name, rows]) =>
      rows.length ? [[`${service} ${name}`, rows.length]] : [],
    ),
  );
  expect(Object.fromEntries(exported)).toEqual(await countRows(home.id));
  expect(exported.length).toBeGreaterThan(12);
  expect(text).not.toMatch(new RegExp(`argon2|token_hash|${home.shareToken}`));
});

test("deleting an account removes its rows from every service, and no one else's", async () => {
  const [home, neighbour] = await Promise.all([busyHousehold(), busyHousehold()]);
  await bodyOf(home.api.delete('/api/account', { password: home.password }));
  await eventually(async () => expect(await countRows(home.id)).toEqual({}));
  expect((await home.api.get(`/api/shared-lists/${home.shareToken}`)).status).toBe(404);
  expect((await neighbour.api.get<any>('/api/favorites')).body.plans).toHaveLength(1);
});

test('deleting an account ends its subscription at Stripe', async () => {
  const stripe = stripeControls(stack);
  const { api, password } = await newUser(stack);
  const sessionId = await stripe.subscribe(api);
  await bodyOf(api.delete('/api/account', { password }));
  await eventually(async () => {
    expect((await stripe.customer(sessionId)).subscriptions).toMatchObject([
      { subscription: { status: 'canceled' } },
    ]);
  });
});

test("a service's role cannot read another's schema", async () => {
  const rows = await stack.sql(
    `select role, schema from unnest($1::text[], $2::text[]) as own(role, home), unnest($2::text[]) as schema
     where has_schema_privilege(role, schema, 'usage') <> (home = schema)`,
    [
      Object.values(stack.databaseUrls).map((url) => new URL(url).username),
      Object.keys(stack.databaseUrls),
    ],
  );
  expect(rows).toEqual([]);
});
