import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(`
    create table recipes (
      id integer generated always as identity primary key,
      user_id integer not null,
      -- The id that plans know it by.
      recipe_id text not null,
      -- A full copy, so that it outlives its plan and any change to the library.
      recipe jsonb not null,
      -- How much of it the plan served; null for the recipe as written.
      portion jsonb,
      -- What the user typed, on their own recipes alone.
      draft jsonb,
      revision integer not null default 1,
      mark text check (mark in ('favorite', 'neverAgain')),
      marked_at timestamptz not null default now(),
      unique (user_id, recipe_id)
    );

    create table favorite_plans (
      position integer generated always as identity,
      user_id integer not null,
      plan_id integer not null,
      primary key (user_id, plan_id)
    );
    create index on favorite_plans (user_id, position);
  `);
}

export async function down(db: Knex) {
  await db.raw('drop table recipes, favorite_plans');
}
