import { createOutboxTable } from '@larder/service-kit';
import type { Knex } from 'knex';

export async function up(db: Knex) {
  await createOutboxTable(db);
  await db.raw(`
    create table users (
      user_id integer generated always as identity primary key,
      username text not null,
      -- Folded in code, since lower() depends on the server's locale.
      username_key text not null constraint username_taken unique,
      email text,
      email_verified boolean not null default false,
      password_hash text not null,
      role text not null default 'member' check (role in ('member', 'admin')),
      is_test boolean not null default false,
      totp_secret text,
      totp_enabled boolean not null default false,
      totp_last_step bigint not null default 0,
      created_at timestamptz not null default now()
    );
    create unique index email_taken on users (lower(email collate "C"));
    create index on users (user_id) where is_test;

    create table sessions (
      id uuid primary key default gen_random_uuid(),
      user_id integer not null references users on delete cascade,
      token_hash text not null unique,
      device text not null,
      idle_limit interval not null,
      created_at timestamptz not null default now(),
      last_seen_at timestamptz not null default now(),
      expires_at timestamptz not null
    );
    create index on sessions (user_id);

    create table mailed_links (
      user_id integer not null references users on delete cascade,
      purpose text not null,
      email text not null,
      token_hash text not null unique,
      expires_at timestamptz not null,
      primary key (user_id, purpose)
    );

    create table recovery_codes (
      user_id integer not null references users on delete cascade,
      code_hash text not null,
      primary key (user_id, code_hash)
    );

    create table unsent_mail (
      id uuid primary key,
      user_id integer,
      sealed text not null,
      created_at timestamptz not null default now()
    );

    create table newsletter_readers (
      id uuid primary key default gen_random_uuid(),
      user_id integer references users on delete cascade,
      email text not null unique,
      requested_at timestamptz not null default now(),
      confirmed_at timestamptz
    );
    create index on newsletter_readers (user_id);

    create table recent_erasures (
      erased_id integer primary key,
      repeat_at timestamptz not null
    );

    -- The layout that rate-limiter-flexible expects.
    create table throttles (
      key varchar(255) primary key,
      points integer not null default 0,
      expire bigint
    );
  `);
}

export async function down(db: Knex) {
  await db.raw(`
    drop table throttles, recent_erasures, newsletter_readers, unsent_mail, recovery_codes,
      mailed_links, sessions, users, outbox
  `);
}
