import { Router } from 'express';
import type { Account } from './account.ts';
import { catalogEndpoints } from './catalog-api.ts';
import { customerEndpoints } from './customer-api.ts';
import { ApiError } from './errors.ts';
import { subscriptionEndpoints } from './subscription-api.ts';

const MAX_REPLAYS = 5000;

/** The part of Stripe's /v1 that Larder calls. */
export function apiRouter(account: Account, pagesUrl: string, isDown: () => boolean) {
  const router = Router();
  const replays = new Map<string, { request: string; reply: object }>();

  function once(key: string, request: string, answer: () => object) {
    const first = replays.get(key) ?? { request, reply: structuredClone(answer()) };
    if (first.request !== request)
      throw new ApiError(400, 'This key was used with other parameters.', {
        type: 'idempotency_error',
      });
    replays.set(key, first);
    const [oldest] = replays.keys();
    if (oldest && replays.size > MAX_REPLAYS) replays.delete(oldest);
    return first.reply;
  }

  router.use((req, res, next) => {
    if (req.get('authorization') !== `Bearer ${account.secretKey}`)
      throw new ApiError(401, 'Invalid API Key provided.');
    if (isDown()) {
      res.set('stripe-should-retry', 'false');
      throw new ApiError(503, 'The stand-in is imitating an outage.', { type: 'api_error' });
    }
    next();
  });
  for (const { method, path, answer } of [
    ...catalogEndpoints(account),
    ...customerEndpoints(account, pagesUrl),
    ...subscriptionEndpoints(account),
  ]) {
    router[method](path, (req, res) => {
      const params: unknown = method === 'post' ? (req.body ?? {}) : req.query;
      const run = () => answer(params, String(req.params.id));
      const key = req.get('idempotency-key');
      res.json(key ? once(key, JSON.stringify([req.path, params]), run) : run());
    });
  }
  return router.use(({ method, path }) => {
    throw new ApiError(404, `The stand-in does not imitate ${method} /v1${path}.`);
  });
}
