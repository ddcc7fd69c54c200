import type { Response } from 'express';
import { SENT } from './handle.ts';

/** The reply of a call that has nothing to tell but that its work is done. */
export const okAfter = (work: Promise<unknown>) => work.then(() => ({ ok: true }) as const);

/** For JSON that is text already, and too long to parse and write again. */
export function sendJsonText(res: Response, json: Buffer | string) {
  res.type('json').send(json);
  return SENT;
}
