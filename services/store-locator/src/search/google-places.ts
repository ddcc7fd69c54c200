import { z } from 'zod';
import { fetchJson } from '../fetch-json.ts';
import type { Position } from '../geography.ts';
import { STORES_SHOWN, nearestFirst } from './store.store.ts';

// Any further field bills at a dearer rate.
const FIELD_MASK = [
  'id',
  'displayName',
  'formattedAddress',
  'location',
  'businessStatus',
  'attributions',
]
  .map((field) => `places.${field}`)
  .join(',');
const MAX_RADIUS_METRES = 50_000;

const placeSchema = z.object({
  id: z.string(),
  displayName: z.object({ text: z.string() }),
  formattedAddress: z.string().default(''),
  location: z.object({ latitude: z.number(), longitude: z.number() }),
  businessStatus: z.string().default('OPERATIONAL'),
  attributions: z
    .array(
      z.object({
        provider: z.string(),
        providerUri: z
          .url({ protocol: /^https?$/ })
          .nullable()
          .catch(null),
      }),
    )
    .default([]),
});

export type Places = ReturnType<typeof createPlaces>;

/** Google's terms forbid keeping names and addresses, so nothing here is cached. */
export function createPlaces(baseUrl: string, apiKey: string) {
  return {
    async findNearest(centre: Position) {
      const { places } = await fetchJson(
        `${baseUrl}/v1/places:searchNearby`,
        z.object({ places: z.array(placeSchema).default([]) }),
        {
          headers: { 'x-goog-api-key': apiKey, 'x-goog-fieldmask': FIELD_MASK },
          body: {
            // By primary type: convenience stores and restaurants often carry these as a second one.
            includedPrimaryTypes: [
              'supermarket',
              'grocery_store',
              'discount_supermarket',
              'hypermarket',
              'warehouse_store',
            ],
            locationRestriction: {
              circle: {
                center: { latitude: centre.latitude, longitude: centre.longitude },
                radius: MAX_RADIUS_METRES,
              },
            },
            rankPreference: 'DISTANCE',
            maxResultCount: 20,
            regionCode: 'US',
          },
          timeoutMs: 3000,
          retries: 1,
        },
      );
      const open = places.filter((place) => place.businessStatus === 'OPERATIONAL');
      const stores = open.map(({ id, displayName, formattedAddress, location, attributions }) => ({
        id,
        name: displayName.text,
        address: formattedAddress,
        attributions,
        ...location,
      }));
      return nearestFirst(centre, stores).slice(0, STORES_SHOWN);
    },
  };
}
