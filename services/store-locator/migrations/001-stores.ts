import { createOutboxTable } from '@larder/service-kit';
import type { Knex } from 'knex';

export async function up(db: Knex) {
  await createOutboxTable(db);
  await db.raw(`
    create table stores (
      id text primary key,
      name text not null,
      address text not null,
      -- (longitude, latitude)
      location point not null
    );
    create index on stores using gist (location);

    create table store_loads (
      only_row boolean primary key default true check (only_row),
      report jsonb not null,
      updated_at timestamptz not null
    );

    create table order_links (
      user_id integer not null,
      plan_id integer not null,
      trip integer not null,
      list_hash text not null,
      url text not null,
      expires_at timestamptz not null,
      primary key (user_id, plan_id, trip)
    );
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table order_links, store_loads, stores, outbox`);
}
