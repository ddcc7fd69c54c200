/** The yardstick for reads: Express sending fixed replies, or a proxy in front of it. */
import { text } from 'node:stream/consumers';
import { Agent } from 'node:http';
import express from 'express';
import { createProxyMiddleware } from 'http-proxy-middleware';
import { LOOPBACK } from '../../launcher/ports.ts';

const [port, target] = process.argv.slice(2);
const app = express().disable('etag');
if (target) {
  app.use(createProxyMiddleware({ target, agent: new Agent({ keepAlive: true }) }));
} else {
  const replies = JSON.parse(await text(process.stdin)) as Record<string, string>;
  for (const [path, reply] of Object.entries(replies)) {
    const bytes = Buffer.from(reply);
    app.get(path, (_req, res) => res.type('json').send(bytes));
  }
}
app.listen(Number(port), LOOPBACK);
