import { routes, type Route } from '@larder/contracts';
import type { Handler } from './handle.ts';

/**
 * The handlers in the order to mount them. Fixed segments go first, so that "/recipes/favorites"
 * is never read as "/recipes/:id". A route without a handler fails the start, not its first caller.
 */
export function routeTableOf(service: Route['service'], handlers: Handler[]) {
  const missing = Object.values<Route>(routes).filter(
    (route) => route.service === service && !handlers.some((handler) => handler.route === route),
  );
  if (missing.length > 0)
    throw new Error(
      `No handler for ${missing.map((route) => `${route.method} ${route.path}`).join(', ')}`,
    );
  const parametersOf = ({ route }: Handler) => route.path.split(':').length;
  return handlers.toSorted((a, b) => parametersOf(a) - parametersOf(b));
}
