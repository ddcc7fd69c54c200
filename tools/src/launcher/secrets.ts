import { createHmac, randomBytes } from 'node:crypto';

export const randomSecret = (bytes = 32) => randomBytes(bytes).toString('hex');

/** One stored secret gives all the others, and none of them reveals it. */
export const deriveSecret = (masterSecret: string, purpose: string) =>
  createHmac('sha256', masterSecret).update(purpose).digest('hex');
