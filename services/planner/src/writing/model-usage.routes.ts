import type { Knex } from 'knex';

export const modelUsageHandlers = (_db: Knex) => [];
