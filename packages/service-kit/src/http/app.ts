import express, { type Express } from 'express';
import { notFound } from '../errors.ts';
import type { Runtime } from '../runtime.ts';
import { answerErrors } from './answer-errors.ts';
import { observeRequests } from './observe-requests.ts';

interface AppOptions {
  isPublic?: boolean;
  /** Checked by /readyz but not by /readyz/self, which is the one for probes and balancers. */
  dependencyChecks?: Runtime['readyChecks'];
  mount?: (app: Express) => void;
}

/** Health, telemetry and error replies around whatever `mount` adds. */
export function createApp(
  runtime: Runtime,
  { isPublic = false, dependencyChecks = [], mount }: AppOptions = {},
) {
  const app = express().disable('x-powered-by').disable('etag');
  const readiness =
    (extra: Runtime['readyChecks']): express.RequestHandler =>
    async (_req, res) => {
      const results = await Promise.allSettled(
        [...runtime.readyChecks, ...extra].map((check) => check()),
      );
      const ready = results.every(({ status }) => status === 'fulfilled');
      res.status(ready ? 200 : 503).json({ ready });
    };
  app.get('/healthz', (_req, res) => res.json({ alive: true }));
  app.get('/readyz', readiness(dependencyChecks));
  app.get('/readyz/self', readiness([]));
  app.use(observeRequests(runtime.logger, { isPublic }));
  mount?.(app);
  app.use(() => {
    throw notFound('There is nothing at this address.');
  });
  return app.use(answerErrors(runtime.logger));
}
