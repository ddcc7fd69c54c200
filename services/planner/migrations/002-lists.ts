import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(`
    alter table plans add column list_version integer not null default 0;

    create table ticks (
      user_id integer not null,
      plan_id integer not null references plans on delete cascade,
      -- The trip and the ingredient, so a tick outlives edits to the plan.
      item_id text not null,
      ticked boolean not null,
      changed_at timestamptz not null,
      device_id uuid,
      device_sequence integer,
      primary key (plan_id, item_id)
    );
    create index on ticks (user_id);

    create table own_items (
      user_id integer not null,
      plan_id integer not null references plans on delete cascade,
      id text not null,
      trip integer not null,
      text text not null,
      cost_cents integer,
      -- A removed item keeps its row, so that a repeated request cannot bring it back.
      removed boolean not null default false,
      position bigint generated always as identity,
      primary key (plan_id, id)
    );
    create index on own_items (user_id);

    create table share_links (
      user_id integer not null,
      plan_id integer primary key references plans on delete cascade,
      token text not null unique
    );
    create index on share_links (user_id);
  `);
}

export async function down(db: Knex) {
  await db.raw(`
    drop table share_links, own_items, ticks;
    alter table plans drop column list_version;
  `);
}
