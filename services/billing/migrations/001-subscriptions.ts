import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(
    `create table subscriptions (user_id integer primary key, status text not null, tier text, is_test boolean not null default false)`,
  );
}

export async function down(db: Knex) {
  await db.raw(`drop table subscriptions`);
}
