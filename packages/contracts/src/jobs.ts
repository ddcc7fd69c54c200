import { z } from 'zod';

export interface JobKind<Payload extends z.ZodType = z.ZodType> {
  queue: string;
  payload: Payload;
}

/** Payloads lie in Redis as plain text, so they carry ids and no secrets. */
export const jobs = {
  generation: { queue: 'generation', payload: z.object({ generationId: z.uuid() }) },
} satisfies Record<string, JobKind>;
