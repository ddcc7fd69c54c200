import { promisify } from 'node:util';
import {
  DEFAULT_MAX_BODY_BYTES,
  type ParsedOf,
  type ReplyOf,
  type Route,
  type SignedInAccess,
} from '@larder/contracts';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { CLIENT_ADDRESS_HEADER, type Caller } from '../principal.ts';
import { parseInput } from './parse-input.ts';

export interface Call<R extends Route> {
  caller: R['access'] extends SignedInAccess ? Caller : Caller | null;
  params: ParsedOf<R, 'params'>;
  query: ParsedOf<R, 'query'>;
  body: R['rawBody'] extends true ? Buffer : ParsedOf<R, 'body'>;
  /** As the gateway saw it; a client cannot choose it. */
  clientAddress: string;
  req: Request;
  res: Response;
}

/** Returned by a handler that has written the response itself. */
export const SENT = { alreadySent: true } as const;

type Answer<R extends Route> = ReplyOf<R> | typeof SENT;

export interface Handler {
  route: Route;
  serve: (req: Request, res: Response, caller: Caller | null) => Promise<void>;
}

/** Binds a function to a route. It gets input that the route's schemas have parsed. */
export function handle<R extends Route>(
  route: R,
  answer: (call: Call<R>) => Answer<R> | Promise<Answer<R>>,
): Handler {
  const options = { limit: route.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES, type: () => true };
  const parser: RequestHandler = route.rawBody ? express.raw(options) : express.json(options);
  const readBody = promisify((req: Request, res: Response, done: (error?: unknown) => void) => {
    void parser(req, res, done);
  });

  return {
    route,
    async serve(req, res, caller) {
      if (route.body ?? route.rawBody) await readBody(req, res);
      const received: unknown = req.body;
      const reply = await answer({
        caller,
        params: route.params && parseInput(route.params, req.params, 'params'),
        query: route.query && parseInput(route.query, req.query, 'query'),
        body: route.rawBody
          ? (received ?? Buffer.alloc(0))
          : route.body && parseInput(route.body, received ?? {}, 'body'),
        clientAddress: req.get(CLIENT_ADDRESS_HEADER) ?? '',
        req,
        res,
      } as Call<R>);
      if (reply === SENT) return;
      res.status(route.status ?? 200);
      if (route.replyType) res.type(route.replyType).send(reply);
      else res.json(reply);
    },
  };
}
