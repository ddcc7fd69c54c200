import { z } from 'zod';

export const apiErrorSchema = z.looseObject({
  code: z.string(),
  message: z.string(),
  /** A message for each field at fault, keyed by its dotted path. */
  fields: z.record(z.string(), z.string()).optional(),
  requestId: z.string().optional(),
});

export type ApiError = z.infer<typeof apiErrorSchema>;
