import type { ApiFailure } from '../api-error.ts';
import { isOffline } from './connection.ts';
import { findCopy } from './copies.ts';

const PATIENCE_MS = 2500;

export type Reply = { data: unknown; error?: undefined } | { data?: undefined; error: ApiFailure };

/** Any other failure is the server's answer, such as "this plan was deleted". */
const isOutage = ({ status }: ApiFailure) => status === 0 || status >= 500;

/**
 * The server's reply, or the device's copy when the server fails or keeps us waiting.
 * `onOutdated` is called when a late reply shows that the copy was wrong.
 */
export async function replyOrCopy(
  request: Promise<Reply>,
  key: string,
  onOutdated: () => void,
): Promise<Reply> {
  const patience = new Promise<undefined>((resolve) => {
    setTimeout(resolve, isOffline.get() ? 0 : PATIENCE_MS);
  });
  const early = await Promise.race([request, patience]);
  if (early && !(early.error && isOutage(early.error))) return early;

  const copy = await findCopy(key);
  if (copy === undefined) return request;
  if (!early) isOffline.set(true);
  void request.then(({ data, error }) => {
    if (error && isOutage(error)) return;
    isOffline.set(false);
    // After the copy has landed, or there would be nothing to refresh.
    if (JSON.stringify(data) !== JSON.stringify(copy)) setTimeout(onOutdated);
  });
  return { data: copy };
}
