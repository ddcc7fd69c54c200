import { isInGoodStanding, type Route } from '@larder/contracts';
import {
  forbidden,
  notSignedIn,
  paymentRequired,
  unavailable,
  type Caller,
} from '@larder/service-kit';
import type { Request } from 'express';
import { whenDown } from '../upstream/service-client.ts';
import type { Visitor, Visitors } from './visitors.ts';

/** Browsers say where a request comes from. Scripts say nothing, and hold no one else's cookie. */
function isForeign(req: Request, publicOrigin: string) {
  const { origin, host, 'sec-fetch-site': site } = req.headers;
  if (site === 'cross-site' || site === 'same-site') return true;
  return (
    origin !== undefined && origin !== publicOrigin && origin !== `${req.protocol}://${host ?? ''}`
  );
}

async function requireSubscription(visitor: Visitor, route: Route) {
  if (visitor.caller.role === 'admin') return;
  const subscription = await visitor.subscription();
  if (!subscription) {
    if (route.access === 'ownPlan') return;
    throw unavailable('We cannot check your subscription just now. Your saved plans still open.');
  }
  if (subscription.status === 'pending') {
    throw paymentRequired('Please enter your payment information to start your free trial.', {
      code: 'payment_pending',
    });
  }
  if (!isInGoodStanding(subscription.status)) {
    throw paymentRequired('Please provide valid payment information to access this feature.');
  }
}

/** Enforces the origin check, sign-in, the admin role and the paywall, and returns the caller. */
export function createAdmission(visitors: Visitors, publicUrl: string) {
  const publicOrigin = new URL(publicUrl).origin;

  return async function admit(req: Request, route: Route): Promise<Caller | null> {
    if (route.access === 'webhook') return null;
    if (route.method !== 'get' && isForeign(req, publicOrigin)) {
      throw forbidden('This request came from another site.', { code: 'foreign_origin' });
    }
    if (route.access === 'public')
      return (await visitors.find(req).catch(whenDown(null)))?.caller ?? null;

    const visitor = await visitors.find(req);
    if (!visitor) throw notSignedIn('Please sign in.');
    if (route.access === 'admin' && visitor.caller.role !== 'admin')
      throw forbidden('Only an admin may do this.');
    if (route.access === 'paid' || route.access === 'ownPlan')
      await requireSubscription(visitor, route);
    return visitor.caller;
  };
}
