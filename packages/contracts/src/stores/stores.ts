import { z } from 'zod';
import { groceryItemSchema } from '../plans/plan.ts';
import { planIdSchema, planParamsSchema } from '../plans/plan-routes.ts';
import { ownItemSchema } from '../plans/shopping-list.ts';
import { defineRoute } from '../route.ts';

const ZIP_MESSAGE = 'Please enter a valid 5-digit zip code';

/** A ZIP or a ZIP+4, read as its first five digits. */
const zipCodeSchema = z
  .string(ZIP_MESSAGE)
  .trim()
  .regex(/^\d{5}(\s*[-–]?\s*\d{4})?$/, ZIP_MESSAGE)
  .overwrite((zip) => zip.slice(0, 5));

export const storeSchema = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  /** Miles in a straight line from the middle of the ZIP code. */
  distance: z.number(),
  /** Instacart lists a chain of this name for the ZIP code. */
  supportsDelivery: z.boolean(),
  directionsUrl: z.url(),
});

export const storeSearchSchema = z.object({
  stores: z.array(storeSchema),
  /** `none` until a store list has been loaded. */
  source: z.enum(['usda', 'google', 'none']),
  place: z.string(),
  mapsSearchUrl: z.url(),
  /** Credits that Google requires beside its results. */
  attributions: z.array(z.object({ provider: z.string(), url: z.url().nullable() })),
});

export const storeLoadSchema = z.object({
  state: z.enum(['running', 'done', 'failed']),
  rowsRead: z.int(),
  storesKept: z.int(),
  /** Counts by reason. */
  skipped: z.record(z.string(), z.int()),
  error: z.string().nullable(),
  updatedAt: z.iso.datetime(),
});

const storeListSchema = z.object({ storeCount: z.int(), lastLoad: storeLoadSchema.nullable() });

const orderOptionsSchema = z.object({
  trip: z.int().min(1).max(5).default(1),
  storeId: z.union([z.string().max(300), z.number()]).optional(),
  storeName: z.string().trim().max(200).optional(),
  zipCode: zipCodeSchema.optional(),
});
const orderSchema = z.object({ url: z.url(), itemCount: z.int() });

export type Store = z.infer<typeof storeSchema>;
export type StoreSearch = z.infer<typeof storeSearchSchema>;
export type StoreLoad = z.infer<typeof storeLoadSchema>;

export const storeRoutes = {
  findStores: defineRoute({
    method: 'get',
    path: '/api/store-locator',
    service: 'store-locator',
    access: 'paid',
    summary: 'The grocery stores nearest to a ZIP code',
    query: z.object({ zipCode: zipCodeSchema }),
    reply: storeSearchSchema,
  }),
  orderGroceries: defineRoute({
    method: 'post',
    path: '/api/meal-plans/:id/instacart',
    service: 'gateway',
    access: 'paid',
    summary:
      "An Instacart link for a trip's unticked items. Its 503 carries storePageUrl and listText",
    params: planParamsSchema,
    body: orderOptionsSchema,
    reply: orderSchema,
  }),
  createOrderLink: defineRoute({
    method: 'post',
    path: '/internal/order-links',
    service: 'store-locator',
    access: 'internalUser',
    summary: 'An Instacart link for a list',
    body: orderOptionsSchema.extend({
      planId: planIdSchema,
      list: z.object({
        tripDates: z.array(z.string()),
        items: z.array(groceryItemSchema),
        ownItems: z.array(ownItemSchema),
        tickedIds: z.array(z.string()),
      }),
    }),
    maxBodyBytes: 1024 * 1024,
    reply: orderSchema,
    timeoutMs: 25_000,
  }),
  storeListStatus: defineRoute({
    method: 'get',
    path: '/api/admin/store-list',
    service: 'store-locator',
    access: 'admin',
    summary: 'How many stores are loaded, and how the last load went',
    reply: storeListSchema,
  }),
  refreshStoreList: defineRoute({
    method: 'post',
    path: '/api/admin/store-list',
    service: 'store-locator',
    access: 'admin',
    summary: "Start downloading USDA's store list",
    reply: storeListSchema,
  }),
};
