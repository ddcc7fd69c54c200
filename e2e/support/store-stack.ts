import { startPlacesStandIn } from '@larder/tools/stand-ins/stores/google-places.ts';
import { startInstacartStandIn } from '@larder/tools/stand-ins/stores/instacart.ts';
import { syntheticStoreRows } from '@larder/tools/stand-ins/stores/synthetic-stores.ts';
import { startUsdaStandIn } from '@larder/tools/stand-ins/stores/usda.ts';
import { startStack } from '@larder/tools/testing';

const AROUND_90035 = { south: 34, north: 34.1, west: -118.5, east: -118.3 };

const place = (id, latitude, extra = {}) => ({
  id,
  displayName: { text: id },
  formattedAddress: '1 Test St',
  location: { latitude, longitude: -118.38 },
  ...extra,
});

/**
 * A private stack with keys for stand-ins of Google Places and Instacart, for the enclosing tests.
 * USDA's stand-in has 30 rows, of which 28 are usable, and none is loaded yet.
 */
export function storeStackForTests() {
  const parts = {};

  beforeAll(async () => {
    const rows = [...syntheticStoreRows(30, AROUND_90035)];
    rows[0].Store_Type = 'Convenience Store';
    rows[1].Latitude = null;
    parts.usda = await startUsdaStandIn(rows, 20);
    parts.places = await startPlacesStandIn('places-key', [
      place('Far Foods', 34.2, {
        attributions: [{ provider: 'Test Data', providerUri: 'https://data.example' }],
      }),
      place('Near Market', 34.06),
      place('Shut Shop', 34.05, { businessStatus: 'CLOSED_PERMANENTLY' }),
    ]);
    parts.instacart = await startInstacartStandIn('instacart-key', [
      { retailer_key: 'near', name: 'Near' },
    ]);
    parts.stack = await startStack({
      env: {
        USDA_STORES_URL: parts.usda.url,
        GOOGLE_PLACES_URL: parts.places.url,
        GOOGLE_PLACES_API_KEY: 'places-key',
        INSTACART_URL: parts.instacart.url,
        INSTACART_API_KEY: 'instacart-key',
      },
    });
  });
  afterEach(() => {
    parts.places.script = parts.instacart.script = undefined;
  });
  afterAll(async () => {
    for (const part of Object.values(parts).reverse()) await part.stop();
  });

  return parts;
}
