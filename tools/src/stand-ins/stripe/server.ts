import express from 'express';
import { z } from 'zod';
import { serve } from '../serve.ts';
import { findOwner, type Account } from './account.ts';
import { apiRouter } from './api.ts';
import { advanceClock } from './clock.ts';
import { controlCustomer } from './controls.ts';
import { ApiError, answerAsStripe, missing } from './errors.ts';
import { pagesRouter } from './pages.ts';
import { startWebhooks } from './webhooks.ts';

const TICK_MS = 60_000;
const outage = z.object({ isDown: z.boolean() });

interface Options {
  host?: string;
  port?: number;
  onChange?: () => void;
}

/** Serves an account: Stripe's API under /v1, its hosted pages, and controls for tests under /test. */
export async function serveAccount(
  account: Account,
  { onChange = () => undefined, ...address }: Options = {},
) {
  const app = express().disable('etag').set('query parser', 'extended');
  const { url, stop } = await serve(app, address);
  const webhooks = startWebhooks(account, onChange);
  let isDown = false;

  function settle() {
    onChange();
    webhooks.flush();
  }
  function tick() {
    for (const owner of Object.values(account.customers)) advanceClock(owner, 0);
    settle();
  }
  tick();
  const ticks = setInterval(tick, TICK_MS);

  app.use(express.urlencoded({ extended: true }), express.json(), (req, res, next) => {
    if (req.method !== 'GET') res.once('close', settle);
    next();
  });
  app.use(
    '/v1',
    apiRouter(account, url, () => isDown),
  );
  app.use((req, _res, next) => {
    // What follows needs no key, so a foreign name that resolves to this machine is turned away.
    if (!/^(localhost|[\d.]+)$/.test(req.hostname)) throw new ApiError(403, 'Unknown host.');
    next();
  });
  app.post('/test/outage', (req, res) => {
    ({ isDown } = outage.parse(req.body));
    res.json({ isDown });
  });
  app.post('/test/customers/:id', (req, res) => {
    const owner = findOwner(account, req.params.id) ?? missing('customer', req.params.id);
    controlCustomer(owner, req.body);
    res.json(owner);
    if (owner.holdsEvents) owner.events.length = 0;
  });
  app.use(pagesRouter(account), answerAsStripe);

  return {
    url,
    async stop() {
      clearInterval(ticks);
      webhooks.stop();
      await stop();
    },
  };
}
