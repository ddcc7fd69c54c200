import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { Knex } from 'knex';
import { reportSpending } from './usage.store.ts';

export const modelUsageHandlers = (db: Knex) => [
  handle(routes.modelUsage, () => reportSpending(db)),
];
