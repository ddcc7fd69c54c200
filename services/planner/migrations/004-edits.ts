import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(`
    create table undo_steps (
      id bigint generated always as identity primary key,
      user_id integer not null,
      plan_id integer not null references plans on delete cascade,
      summary text not null,
      -- The plan as it was before the edit.
      basis json not null,
      metadata json not null
    );
    create index on undo_steps (plan_id, id);
    create index on undo_steps (user_id, id);
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table undo_steps`);
}
