import { z } from 'zod';
import type { ServiceName } from './route.ts';

export interface JobKind<Payload extends z.ZodType = z.ZodType> {
  queue: string;
  payload: Payload;
}

/** Payloads lie in Redis as plain text, so they carry no secrets. */
export const jobs = {
  generation: { queue: 'generation', payload: z.object({ generationId: z.uuid() }) },
  storeListRefresh: { queue: 'store-list', payload: z.object({}) },
  mail: { queue: 'mail', payload: z.object({ mailId: z.uuid() }) },
  trialReminder: {
    queue: 'trial-reminder',
    payload: z.object({ userId: z.int(), amountCents: z.int(), date: z.iso.date() }),
  },
  billingEmail: {
    queue: 'billing-email',
    payload: z.object({ userId: z.int(), email: z.string() }),
  },
} satisfies Record<string, JobKind>;

/** Erases a deleted user's rows. Each service has a queue of its own. */
export const erasureJob = (service: ServiceName) => ({
  queue: `erasure-${service}`,
  payload: z.object({ userId: z.int() }),
});
