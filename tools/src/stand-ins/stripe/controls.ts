import { z } from 'zod';
import { DAY, type CustomerRecord } from './account.ts';
import { advanceClock } from './clock.ts';
import { replaceCard, scheduleEnd } from './subscriptions.ts';

export const customerControls = z.strictObject({
  holdsEvents: z.boolean().optional(),
  afterRetries: z.enum(['canceled', 'unpaid']).optional(),
  card: z.enum(['works', 'declines']).optional(),
  inPortal: z.enum(['cancel', 'resume']).optional(),
  advanceDays: z.coerce.number().min(0).max(3660).default(0),
});

/** What a customer does on Stripe's side, and what a test decides for them, in this order. */
export function controlCustomer(owner: CustomerRecord, input: unknown) {
  const { card, inPortal, advanceDays, ...settings } = customerControls.parse(input ?? {});
  Object.assign(owner, settings);
  if (card) replaceCard(owner, card === 'declines');
  const subscription = owner.subscriptions[0]?.subscription;
  if (inPortal && subscription && subscription.status !== 'canceled')
    scheduleEnd(owner, subscription, inPortal === 'cancel' ? 'portal' : null);
  // Even with no days to skip: a subscription that was just paid up may be due to renew.
  advanceClock(owner, Math.round(advanceDays * DAY));
}
