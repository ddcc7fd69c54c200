import type { RowsByTable } from '@larder/contracts';
import type { Knex } from 'knex';

/** Read from the schema each time, so a new table is covered without being listed anywhere. */
async function findUserTables(db: Knex) {
  const { rows } = await db.raw<{ rows: { name: string }[] }>(
    `select table_name as name
     from information_schema.columns join information_schema.tables using (table_schema, table_name)
     where table_schema = current_schema() and table_type = 'BASE TABLE' and column_name = 'user_id'
     order by table_name`,
  );
  return rows.map(({ name }) => name);
}

export async function exportUserRows(
  db: Knex,
  userId: number,
  secretColumns: Record<string, string[]>,
) {
  const exported: RowsByTable = {};
  for (const table of await findUserTables(db)) {
    const { rows } = await db.raw<{ rows: { row: Record<string, unknown> }[] }>(
      'select to_jsonb(owned.*) - ?::text[] as row from ?? owned where user_id = ?',
      [secretColumns[table] ?? [], table, userId],
    );
    exported[table] = rows.map(({ row }) => row);
  }
  return exported;
}

/** One statement, so that foreign keys are checked at its end and the order does not matter. */
export async function eraseUserRows(db: Knex, userId: number) {
  const tables = await findUserTables(db);
  if (tables.length === 0) return;
  const deletes = tables.map(
    (_table, index) => `erased_${index} as (delete from ?? where user_id = ?)`,
  );
  await db.raw(
    `with ${deletes.join(', ')} select`,
    tables.flatMap((table) => [table, userId]),
  );
}
