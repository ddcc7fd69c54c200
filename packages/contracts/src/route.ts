import { z } from 'zod';

export const SERVICES = ['identity', 'billing', 'planner', 'catalog', 'store-locator'] as const;
export type ServiceName = (typeof SERVICES)[number];

/**
 * - `ownPlan` is `paid`, but stays open while the subscription status cannot be had.
 * - `webhook` is public, and skips the origin check because it carries its own signature.
 * - `internal` and `internalUser` are called by the gateway alone, the second for a signed-in user.
 */
export type Access = 'public' | 'webhook' | 'internal' | SignedInAccess;
export type SignedInAccess = 'user' | 'paid' | 'ownPlan' | 'admin' | 'internalUser';

export interface Route {
  method: 'get' | 'post' | 'put' | 'patch' | 'delete';
  path: string;
  /** Who answers. The gateway answers what spans services, and passes the rest through. */
  service: ServiceName | 'gateway';
  access: Access;
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The handler gets the body's bytes, whatever their type. */
  rawBody?: true;
  maxBodyBytes?: number;
  reply: z.ZodType;
  replyType?: string;
  status?: number;
  /** How long the gateway waits on a silent service. */
  timeoutMs?: number;
}

export const DEFAULT_MAX_BODY_BYTES = 64 * 1024;

export const defineRoute = <const R extends Route>(route: R): R => route;

/** One call that every service answers, under names such as `backlog/planner`. */
export const onEveryService = <
  const Name extends string,
  const R extends Omit<Route, 'path' | 'service'>,
>(
  name: Name,
  route: R,
) =>
  Object.fromEntries(
    SERVICES.map((service) => [
      `${name}/${service}`,
      { ...route, service, path: `/internal/${name}/${service}` },
    ]),
  ) as Record<`${Name}/${ServiceName}`, R & { service: ServiceName; path: string }>;

export const isInternal = (route: Route) =>
  route.access === 'internal' || route.access === 'internalUser';

export type RoutePart = 'params' | 'query' | 'body';
export type InputOf<R extends Route, Part extends RoutePart> = R[Part] extends z.ZodType
  ? z.input<R[Part]>
  : undefined;
export type ParsedOf<R extends Route, Part extends RoutePart> = R[Part] extends z.ZodType
  ? z.output<R[Part]>
  : undefined;
export type ReplyOf<R extends Route> = z.output<R['reply']>;

const MAX_ROW_ID = 2 ** 31 - 1;

/** A row's id, as a number or as the digits of a path. */
export const idSchema = (message: string) =>
  z
    .union([z.number(), z.string().regex(/^\d+$/, message).transform(Number)], message)
    .pipe(z.int(message).min(1, message).max(MAX_ROW_ID, message));

export const okSchema = z.object({ ok: z.literal(true) });
