import type { StoreSearch } from '@larder/contracts';
import { notFound, readTogether, type HourlyLimit, type Logger } from '@larder/service-kit';
import type { Knex } from 'knex';
import { findZipCentre, type Position } from '../geography.ts';
import type { Instacart } from '../ordering/instacart.ts';
import { findRetailer } from '../ordering/retailer-match.ts';
import type { Places } from './google-places.ts';
import { findNearestStores } from './store.store.ts';

interface Dependencies {
  db: Knex;
  logger: Logger;
  places: Places | undefined;
  placesLimit: HourlyLimit;
  instacart: Instacart | undefined;
}

const mapsUrl = (action: 'search' | 'dir', query: Record<string, string>) =>
  `https://www.google.com/maps/${action}/?${new URLSearchParams({ api: '1', ...query }).toString()}`;

export function createStoreSearch({ db, logger, places, placesLimit, instacart }: Dependencies) {
  async function fromGoogle(userId: number, centre: Position) {
    if (!places || (await placesLimit(userId)) > 0) return undefined;
    const stores = await places.findNearest(centre).catch((err: unknown) => {
      logger.warn({ err }, 'Google Places failed, so the store table answers');
      return [];
    });
    const credits = new Map(
      stores
        .flatMap((store) => store.attributions)
        .map(({ provider, providerUri }) => [provider, { provider, url: providerUri }]),
    );
    return stores.length > 0
      ? { source: 'google' as const, stores, attributions: [...credits.values()] }
      : undefined;
  }

  async function fromTable(centre: Position) {
    const { isLoaded, stores } = await readTogether(db, (snapshot) =>
      findNearestStores(snapshot, centre),
    );
    return { source: isLoaded ? ('usda' as const) : ('none' as const), stores, attributions: [] };
  }

  return async function search(userId: number, zipCode: string): Promise<StoreSearch> {
    const centre = findZipCentre(zipCode);
    if (!centre)
      throw notFound(`We don't know the zip code ${zipCode}. Check it, or try one nearby.`, {
        code: 'unknown_zip_code',
      });

    const [{ source, stores, attributions }, retailers = []] = await Promise.all([
      fromGoogle(userId, centre).then(async (found) => found ?? (await fromTable(centre))),
      instacart?.retailersNear(zipCode),
    ]);
    return {
      source,
      attributions,
      place: centre.place,
      mapsSearchUrl: mapsUrl('search', { query: `grocery stores near ${zipCode}` }),
      stores: stores.map(({ id, name, address, miles }) => ({
        id,
        name,
        address,
        distance: Math.round(miles * 100) / 100,
        supportsDelivery: findRetailer(retailers, name) !== undefined,
        directionsUrl: mapsUrl('dir', {
          destination: `${name}, ${address}`,
          ...(source === 'google' && { destination_place_id: id }),
        }),
      })),
    };
  };
}
