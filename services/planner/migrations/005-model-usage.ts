import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(`
    create table model_usage (
      id integer generated always as identity primary key,
      user_id integer not null,
      -- Null once the plan is gone.
      plan_id integer references plans on delete set null,
      model text not null,
      calls integer not null,
      input_tokens integer not null,
      cached_tokens integer not null,
      output_tokens integer not null,
      cost_microdollars bigint not null,
      -- How many calls ended in each way, such as {"accepted": 20, "unlisted-food": 2}.
      results jsonb not null,
      created_at timestamptz not null default now()
    );
    create index on model_usage (user_id, created_at);
    create index on model_usage (plan_id);

    -- Names no user, so that deleting an account gives nothing back to the daily cap.
    create table model_spending (
      day date primary key,
      cap_microdollars bigint not null,
      cost_microdollars bigint not null default 0,
      -- The most that unfinished generations can cost. A killed worker's part stays all day.
      held_microdollars bigint not null default 0,
      plans integer not null default 0,
      calls integer not null default 0,
      accepted integer not null default 0,
      input_tokens bigint not null default 0,
      output_tokens bigint not null default 0
    );
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table model_spending, model_usage`);
}
