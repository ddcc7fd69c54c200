import Stripe from 'stripe';
import { newId, nowFor, type CustomerRecord, type Event } from './account.ts';

/** An event holds the object as it is now, which is stale by the time it is delivered. */
export function emit(owner: CustomerRecord, type: Event['type'], object: Event['data']['object']) {
  owner.events.push({
    id: newId('evt'),
    object: 'event',
    type,
    created: nowFor(owner),
    livemode: false,
    api_version: Stripe.API_VERSION,
    data: { object: structuredClone(object) },
  });
}

export function signEvent(event: object, secret: string, timestamp?: number) {
  const payload = JSON.stringify(event, null, 2);
  const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret, timestamp });
  return {
    body: payload,
    headers: { 'content-type': 'application/json', 'stripe-signature': signature },
  };
}
