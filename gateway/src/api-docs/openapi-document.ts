import * as contracts from '@larder/contracts';
import { isInternal, routes, type Access, type Route } from '@larder/contracts';
import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';

const FOR_SUBSCRIBERS = 'Needs an active or trialing subscription.';
const ACCESS_NOTES: Partial<Record<Access, string>> = {
  webhook: 'Called by a vendor, and checked by its signature.',
  user: 'Needs a session.',
  paid: FOR_SUBSCRIBERS,
  ownPlan: `${FOR_SUBSCRIBERS} Stays open while the subscription cannot be checked.`,
  admin: 'For admins only.',
};

/** The objects that the contracts export, under their own names: `planSchema` is `Plan`. */
function namedSchemas() {
  const names = new Map<z.ZodType, string>();
  for (const [name, schema] of Object.entries<unknown>(contracts)) {
    if (schema instanceof z.ZodObject && name.endsWith('Schema'))
      names.set(schema, name.charAt(0).toUpperCase() + name.slice(1, -'Schema'.length));
  }
  return Object.fromEntries(names.entries().map(([schema, name]) => [name, schema]));
}

/** "/api/admin/queues" is under "admin". */
const tagOf = (route: Route) => /^\/api\/([^/.]+)/.exec(route.path)?.[1] ?? 'other';

function describe(operationId: string, route: Route): ZodOpenApiOperationObject {
  const needsSession = route.access !== 'public' && route.access !== 'webhook';
  return {
    operationId,
    tags: [tagOf(route)],
    summary: route.summary,
    description: ACCESS_NOTES[route.access],
    security: needsSession ? [{ session: [] }] : [],
    requestParams: {
      ...(route.params && { path: route.params as z.ZodObject }),
      ...(route.query && { query: route.query as z.ZodObject }),
    },
    requestBody: route.body && { content: { 'application/json': { schema: route.body } } },
    responses: {
      [String(route.status ?? 200)]: {
        description: 'Success',
        content: { [route.replyType ?? 'application/json']: { schema: route.reply } },
      },
      default: {
        description: 'An error, with a stable code',
        content: { 'application/json': { schema: contracts.apiErrorSchema } },
      },
    },
  };
}

/** Every call that a client can make, from the table that the gateway and the services run on. */
export function describeApi() {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, route] of Object.entries<Route>(routes)) {
    if (isInternal(route)) continue;
    const path = route.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [route.method]: describe(name, route) };
  }
  const document = createDocument(
    {
      openapi: '3.1.0',
      info: {
        title: 'Larder',
        version: '1.0.0',
        description: 'Sign in with `POST /api/login`, and send back the cookie that it sets.',
      },
      paths,
      components: {
        schemas: namedSchemas(),
        securitySchemes: {
          session: {
            type: 'apiKey',
            in: 'cookie',
            name: '__Host-larder-session',
            description: 'Over plain HTTP, its name is `larder-session-` and the port.',
          },
        },
      },
    },
    { allowEmptySchema: { custom: true, transform: true, pipe: true } },
  );
  return { ...document };
}
