import pg from 'pg';
import { withClient } from './query.ts';

export const SCHEMAS = ['identity', 'billing', 'planner', 'catalog', 'store_locator'] as const;
export type Schema = (typeof SCHEMAS)[number];

export function mapSchemas<T>(valueOf: (schema: Schema) => T): Record<Schema, T> {
  const entries = SCHEMAS.map((schema) => [schema, valueOf(schema)]);
  return Object.fromEntries(entries) as Record<Schema, T>;
}

export const passwordSettingOf = (schema: Schema) => `${schema.toUpperCase()}_DB_PASSWORD`;

/** Roles belong to the whole server, so the database's name keeps two installations apart. */
const roleOf = (client: pg.Client, schema: Schema) => `${client.database ?? ''}_${schema}`;

/**
 * Gives each service a schema, and a role that can use nothing else. Safe to repeat, also at the
 * same time. Returns the roles' names, quoted.
 */
export async function createSchemas(
  client: pg.Client,
  passwords?: Record<Schema, string>,
): Promise<Record<Schema, string>> {
  const roles = mapSchemas((schema) => pg.escapeIdentifier(roleOf(client, schema)));
  await client.query("begin; select pg_advisory_xact_lock(hashtext('larder provision'))");
  for (const schema of SCHEMAS) {
    const role = roles[schema];
    const { rowCount } = await client.query('select from pg_roles where rolname = $1', [
      roleOf(client, schema),
    ]);
    // Membership lets an owner who is no superuser hand over the schema, and back it up.
    if (rowCount === 0) await client.query(`create role ${role}; grant ${role} to current_user`);
    if (passwords) {
      await client.query(
        `alter role ${role} login password ${pg.escapeLiteral(passwords[schema])}`,
      );
    }
    await client.query(`
      alter role ${role} set search_path = ${schema};
      grant connect on database ${pg.escapeIdentifier(client.database ?? '')} to ${role};
      create schema if not exists ${schema} authorization ${role};
      revoke all on schema ${schema} from public`);
  }
  await client.query('commit');
  return roles;
}

/** Creates the schemas and roles, sets the roles' passwords, and returns each one's URL. */
export function provision(
  ownerUrl: string,
  passwords: Record<Schema, string>,
): Promise<Record<Schema, string>> {
  return withClient(ownerUrl, async (client) => {
    await createSchemas(client, passwords);
    return mapSchemas((schema) => {
      const url = new URL(ownerUrl);
      url.username = encodeURIComponent(roleOf(client, schema));
      url.password = encodeURIComponent(passwords[schema]);
      url.pathname = client.database ?? '';
      return url.href;
    });
  });
}
