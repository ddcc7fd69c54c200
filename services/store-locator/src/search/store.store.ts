import type { Knex } from 'knex';
import { milesBetween, reachInDegrees, type Position } from '../geography.ts';
import type { StoreRecord } from '../loading/store-row.ts';

export const STORES_SHOWN = 12;
const MAX_MILES = 100;

const stores = (db: Knex) =>
  db('stores').select<StoreRecord[]>(
    db.raw('id, name, address, location[0] as longitude, location[1] as latitude'),
  );

export const nearestFirst = <Found extends StoreRecord>(centre: Position, found: Found[]) =>
  found
    .map((store) => ({ ...store, miles: milesBetween(centre, store) }))
    .sort((a, b) => a.miles - b.miles || a.id.localeCompare(b.id));

/**
 * The index ranks by flat degrees, which is not quite by miles. Its answer gives a radius that
 * is sure to hold the true nearest, short in a city and long in the country.
 */
export async function findNearestStores(db: Knex, centre: Position) {
  const { latitude, longitude } = centre;
  const roughly = await stores(db)
    .orderByRaw('location <-> point(?, ?)', [longitude, latitude])
    .limit(STORES_SHOWN);
  const radius = Math.min(
    MAX_MILES,
    Math.max(0, ...roughly.map((store) => milesBetween(centre, store))) + 0.01,
  );
  const reach = reachInDegrees(centre, radius);
  const inBox = await stores(db).whereRaw('location <@ box(point(?, ?), point(?, ?))', [
    longitude - reach.longitude,
    latitude - reach.latitude,
    longitude + reach.longitude,
    latitude + reach.latitude,
  ]);
  return {
    isLoaded: roughly.length > 0,
    stores: nearestFirst(centre, inBox)
      .filter(({ miles }) => miles <= MAX_MILES)
      .slice(0, STORES_SHOWN),
  };
}

export async function countStores(db: Knex) {
  const [row] = await db('stores').count();
  return Number(row?.count);
}
