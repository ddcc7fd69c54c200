import { readFileSync } from 'node:fs';
import escapeHtml from 'escape-html';
import type { RequestHandler } from 'express';
import type { Visitors } from '../access/visitors.ts';
import { whenDown } from '../upstream/service-client.ts';

const NAME_TAG = '<span data-username="true">';

/** Sends a page with the user's name in it, which a slow phone shows a second before the script could. */
export function greetingPage(file: string, visitors: Visitors): RequestHandler {
  const html = readFileSync(file, 'utf8');
  return async (req, res) => {
    const visitor = await visitors.find(req).catch(whenDown(null));
    const name = escapeHtml(visitor?.session.account.username ?? '');
    res.set('cache-control', 'private, no-cache').send(html.replace(NAME_TAG, (tag) => tag + name));
  };
}
