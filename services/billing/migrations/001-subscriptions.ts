import { createOutboxTable } from '@larder/service-kit';
import type { Knex } from 'knex';

export async function up(db: Knex) {
  await createOutboxTable(db);
  await db.raw(`
    create table subscriptions (
      user_id integer primary key,
      status text not null,
      tier text,
      customer_id text unique,
      subscription_id text,
      price_cents integer,
      end_date timestamptz,
      is_ending boolean not null default false,
      has_subscribed boolean not null default false,
      reminded_of timestamptz,
      is_test boolean not null default false,
      check (not is_test or customer_id is null)
    );
    create index on subscriptions (end_date) where is_test;

    create table webhook_events (
      id text primary key,
      user_id integer not null,
      type text not null,
      created_at timestamptz not null,
      received_at timestamptz not null default now(),
      retry_at timestamptz not null default now(),
      failures integer not null default 0,
      applied_at timestamptz
    );
    create index on webhook_events (user_id);
    create index on webhook_events (retry_at) where applied_at is null;

    create table mismatches (
      id integer generated always as identity primary key,
      user_id integer not null,
      differences jsonb not null,
      found_at timestamptz not null default now()
    );
    create index on mismatches (user_id);

    create table reconciliation (
      only_row boolean primary key default true check (only_row),
      due_at timestamptz not null default now(),
      finished_at timestamptz,
      checked integer not null default 0,
      failed integer not null default 0
    );
    insert into reconciliation default values;
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table reconciliation, mismatches, webhook_events, subscriptions, outbox`);
}
