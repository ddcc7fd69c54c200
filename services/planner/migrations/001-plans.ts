import { createOutboxTable } from '@larder/service-kit';
import type { Knex } from 'knex';

export async function up(db: Knex) {
  await createOutboxTable(db);
  await db.raw(`
    create table preferences (
      user_id integer primary key,
      request jsonb not null
    );

    create table plans (
      id integer generated always as identity primary key,
      user_id integer not null,
      revision integer not null default 1,
      name text not null,
      description text not null,
      request jsonb not null,
      -- What a card and the allergy check need, so that neither parses the content.
      outline jsonb not null,
      -- json keeps the text, which goes to the client without being parsed.
      content json compression lz4 not null,
      basis json compression lz4 not null,
      created_at timestamptz not null default now(),
      deleted_at timestamptz
    );
    create index on plans (user_id, id);
    create index on plans (deleted_at) where deleted_at is not null;

    create table generations (
      id uuid primary key,
      user_id integer not null,
      idempotency_key text,
      request_hash text not null,
      -- Dropped when the generation ends.
      input jsonb,
      attempts integer not null default 0,
      -- Null until it ends.
      outcome jsonb,
      created_at timestamptz not null default now(),
      unique (user_id, idempotency_key)
    );
    create index on generations (user_id, created_at);
    create index on generations (user_id) where outcome is null;
    create index on generations (created_at);
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table generations, plans, preferences, outbox`);
}
