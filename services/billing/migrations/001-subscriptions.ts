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
      reminded_cents integer,
      is_test boolean not null default false,
      check (not is_test or customer_id is null)
    );
    create index on subscriptions (end_date) where is_test;

    -- Its sums by status are those of the subscriptions. A change adds rows and updates none,
    -- so it holds no lock for others to wait on while its transaction waits on Stripe.
    create table subscriber_totals (
      status text not null,
      subscribers integer not null,
      yearly_cents bigint not null
    );
    create function add_to_totals() returns trigger language plpgsql set search_path from current as $$
    declare
      sign integer := tg_argv[0];
    begin
      insert into subscriber_totals
      select status, sign * count(*),
        sign * coalesce(sum(price_cents * case tier when 'annual' then 1 else 12 end), 0)
      from changed where not is_test group by status;
      return null;
    end $$;
    create trigger add_inserted after insert on subscriptions
      referencing new table as changed execute function add_to_totals('1');
    create trigger add_updated after update on subscriptions
      referencing new table as changed execute function add_to_totals('1');
    create trigger subtract_replaced after update on subscriptions
      referencing old table as changed execute function add_to_totals('-1');
    create trigger subtract_deleted after delete on subscriptions
      referencing old table as changed execute function add_to_totals('-1');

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
  await db.raw(`
    drop table reconciliation, mismatches, webhook_events, subscriber_totals, subscriptions, outbox;
    drop function add_to_totals;
  `);
}
