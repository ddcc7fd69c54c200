import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';
import { groceryItemSchema } from './plan.ts';
import { planParamsSchema } from './plan-routes.ts';

export const MAX_OWN_ITEMS = 200;
const MAX_CHANGES = 500;
const STREAM_TIMEOUT_MS = 60_000;

const ownItemIdSchema = z.templateLiteral(
  ['own:', z.uuid()],
  'An own item needs an id of the form own:{uuid}',
);

export const ownItemSchema = z.object({
  /** Chosen by the client, so that adding an item twice adds it once. */
  id: ownItemIdSchema,
  trip: z.int().min(1).max(5),
  text: z
    .string()
    .trim()
    .min(1, 'Name the item')
    .max(120, 'An item may have at most 120 characters'),
  cost: z.number().min(0).max(1000, 'An item may cost at most $1000').nullable().default(null),
});

export const tickSchema = z.object({
  /** A grocery item's id, or an own item's. */
  itemId: z
    .string()
    .max(100)
    .regex(/^(own|[1-5]):[a-z0-9-]+$/, 'Invalid item ID'),
  ticked: z.boolean(),
  /** How long ago the user did it. An age rather than a time, since devices' clocks disagree. */
  ageMs: z
    .int()
    .min(0)
    .max(365 * 86_400_000)
    .default(0),
  /** Orders the ticks of one device. Ages cannot, as a slow request makes its ticks look younger. */
  origin: z.object({ deviceId: z.uuid(), sequence: z.int32() }).optional(),
});

export const shoppingListSchema = z.object({
  /** Grows with every change to the ticks, the own items or the plan. */
  version: z.int(),
  planRevision: z.int(),
  /** The date of each trip, in order. */
  tripDates: z.array(z.iso.date()),
  items: z.array(groceryItemSchema),
  ownItems: z.array(ownItemSchema),
  tickedIds: z.array(z.string()),
});

/** The items are most of a list, and are left out while the reader has those of this revision. */
const listEventSchema = shoppingListSchema.partial({ items: true });

export type OwnItem = z.infer<typeof ownItemSchema>;
export type Tick = z.infer<typeof tickSchema>;
export type ShoppingList = z.infer<typeof shoppingListSchema>;
export type ListEvent = z.infer<typeof listEventSchema>;

const ticksSchema = z
  .array(tickSchema)
  .max(MAX_CHANGES, `Send at most ${MAX_CHANGES} ticks at once`)
  .default([]);
const listChangesSchema = z.object({
  ticks: ticksSchema,
  addItems: z.array(ownItemSchema).max(MAX_OWN_ITEMS).default([]),
  removeItemIds: z.array(ownItemIdSchema).max(MAX_OWN_ITEMS).default([]),
});

export type ListChanges = z.infer<typeof listChangesSchema>;

const tokenParamsSchema = z.object({ token: z.string().max(100) });
const shareSchema = z.object({ url: z.url().nullable() });
const onPlan = { service: 'planner', params: planParamsSchema } as const;
const onSharedList = { service: 'planner', access: 'public', params: tokenParamsSchema } as const;
const asStream = {
  query: z.object({ planRevision: z.coerce.number().int().optional() }),
  reply: listEventSchema.nullable(),
  replyType: 'text/event-stream',
  timeoutMs: STREAM_TIMEOUT_MS,
} as const;

export const shoppingListRoutes = {
  getList: defineRoute({
    ...onPlan,
    method: 'get',
    path: '/api/meal-plans/:id/list',
    access: 'ownPlan',
    summary: "A plan's grocery list with its ticks and own items",
    reply: shoppingListSchema,
  }),
  changeList: defineRoute({
    ...onPlan,
    method: 'patch',
    path: '/api/meal-plans/:id/list',
    access: 'ownPlan',
    summary: 'Tick, add and remove items. For each item, the latest tick wins',
    body: listChangesSchema,
    maxBodyBytes: 128 * 1024,
    reply: shoppingListSchema,
  }),
  followList: defineRoute({
    ...onPlan,
    ...asStream,
    method: 'get',
    path: '/api/meal-plans/:id/list/events',
    access: 'ownPlan',
    summary: 'The list as server-sent events, now and after each change; null once it is gone',
  }),
  getShareLink: defineRoute({
    ...onPlan,
    method: 'get',
    path: '/api/meal-plans/:id/share',
    access: 'user',
    summary: "The list's share link, if it has one",
    reply: shareSchema,
  }),
  shareList: defineRoute({
    ...onPlan,
    method: 'post',
    path: '/api/meal-plans/:id/share',
    access: 'paid',
    summary: 'Make a link that lets anyone see and tick this list, or return the one it has',
    reply: shareSchema,
  }),
  revokeShareLink: defineRoute({
    ...onPlan,
    method: 'delete',
    path: '/api/meal-plans/:id/share',
    access: 'user',
    summary: 'Revoke the share link. This needs no subscription',
    reply: okSchema,
  }),
  revokeShareLinks: defineRoute({
    service: 'planner',
    method: 'delete',
    path: '/api/account/share-links',
    access: 'user',
    summary: "Revoke all of the user's share links. This needs no subscription",
    reply: z.object({ revoked: z.int() }),
  }),
  getSharedList: defineRoute({
    ...onSharedList,
    method: 'get',
    path: '/api/shared-lists/:token',
    summary: 'A shared list',
    reply: shoppingListSchema,
  }),
  tickSharedList: defineRoute({
    ...onSharedList,
    method: 'patch',
    path: '/api/shared-lists/:token',
    summary: 'Tick items of a shared list',
    body: z.object({ ticks: ticksSchema }),
    maxBodyBytes: 128 * 1024,
    reply: shoppingListSchema,
  }),
  followSharedList: defineRoute({
    ...onSharedList,
    ...asStream,
    method: 'get',
    path: '/api/shared-lists/:token/events',
    summary: 'A shared list as server-sent events; null once the link is revoked',
  }),
};
