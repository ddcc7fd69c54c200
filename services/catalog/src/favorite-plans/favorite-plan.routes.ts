import { routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { Knex } from 'knex';
import {
  addFavoritePlan,
  findFavoritePlans,
  isFavoritePlan,
  removeFavoritePlan,
} from './favorite-plan.store.ts';

export const favoritePlanHandlers = (db: Knex) => [
  handle(routes.favoritePlanIds, ({ caller, query }) =>
    findFavoritePlans(db, caller.userId, query.limit, query.before),
  ),
  handle(routes.favoritePlanStatus, async ({ caller, params }) => ({
    isFavorited: await isFavoritePlan(db, caller.userId, params.id),
  })),
  handle(routes.setFavoritePlan, async ({ caller, params, body }) => {
    await (body.isFavorited ? addFavoritePlan : removeFavoritePlan)(db, caller.userId, params.id);
    return body;
  }),
];
