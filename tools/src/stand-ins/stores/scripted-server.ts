import express, { type Express } from 'express';
import { serve } from '../serve.ts';

interface ScriptedReply {
  status: number;
  body?: unknown;
  headers?: Record<string, string>;
}

interface SeenRequest {
  path: string;
  body: unknown;
}

/**
 * A loopback server that records its requests, and answers with `script`'s reply where it gives one.
 * The store stand-ins serve tests alone: `make dev` must never show an invented store.
 */
export async function startScriptedServer(mount: (app: Express) => void) {
  const control: {
    requests: SeenRequest[];
    script?: (request: SeenRequest) => ScriptedReply | undefined;
  } = { requests: [] };
  const app = express().use(express.json({ limit: '1mb' }), (req, res, next) => {
    const request = { path: req.url, body: req.body as unknown };
    control.requests.push(request);
    const reply = control.script?.(request);
    if (reply)
      res
        .status(reply.status)
        .set(reply.headers)
        .json(reply.body ?? {});
    else next();
  });
  mount(app);
  return Object.assign(control, await serve(app));
}
