import pg from 'pg';
import { withClient } from './query.ts';

export const SCHEMAS = ['identity', 'billing', 'planner', 'catalog', 'store_locator'] as const;
export type Schema = (typeof SCHEMAS)[number];

export function mapSchemas<T>(valueOf: (schema: Schema) => T): Record<Schema, T> {
  const entries = SCHEMAS.map((schema) => [schema, valueOf(schema)]);
  return Object.fromEntries(entries) as Record<Schema, T>;
}

/**
 * Gives each service a schema, and a role that can use nothing else. Safe to repeat, also at the
 * same time. Returns each role's connection URL.
 */
export function provision(
  ownerUrl: string,
  passwords: Record<Schema, string>,
): Promise<Record<Schema, string>> {
  return withClient(ownerUrl, async (client) => {
    const database = client.database ?? '';
    // Roles belong to the whole server, so the database's name keeps two installations apart.
    const roleOf = (schema: Schema) => `${database}_${schema}`;

    await client.query("begin; select pg_advisory_xact_lock(hashtext('larder provision'))");
    for (const schema of SCHEMAS) {
      const role = pg.escapeIdentifier(roleOf(schema));
      const found = await client.query('select from pg_roles where rolname = $1', [roleOf(schema)]);
      // Membership lets an owner who is no superuser hand over the schema, and back it up.
      if (found.rowCount === 0)
        await client.query(`create role ${role}; grant ${role} to current_user`);
      await client.query(`
        alter role ${role} login password ${pg.escapeLiteral(passwords[schema])};
        alter role ${role} set search_path = ${schema};
        grant connect on database ${pg.escapeIdentifier(database)} to ${role};
        create schema if not exists ${schema} authorization ${role};
        revoke all on schema ${schema} from public`);
    }
    await client.query('commit');

    return mapSchemas((schema) => {
      const url = new URL(ownerUrl);
      url.username = encodeURIComponent(roleOf(schema));
      url.password = encodeURIComponent(passwords[schema]);
      url.pathname = database;
      return url.href;
    });
  });
}
