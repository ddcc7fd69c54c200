import type { Knex } from 'knex';

export async function up(db: Knex) {
  await db.raw(`
    create table pantry_items (
      user_id integer not null,
      ingredient_id text not null,
      grams double precision not null check (grams > 0),
      -- The amount as the user gave it, such as "2 lb".
      label text,
      primary key (user_id, ingredient_id)
    );

    create table corrected_prices (
      user_id integer not null,
      ingredient_id text not null,
      package_label text not null,
      cents integer not null check (cents >= 0),
      primary key (user_id, ingredient_id)
    );
  `);
}

export async function down(db: Knex) {
  await db.raw(`drop table corrected_prices, pantry_items`);
}
