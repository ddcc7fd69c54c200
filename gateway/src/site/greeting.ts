import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import escapeHtml from 'escape-html';
import type { RequestHandler } from 'express';
import type { Visitors } from '../access/visitors.ts';

const NAME_TAG = '<span data-username="true">';
const PATIENCE_MS = 500;

/** Sends a page with the user's name in it, which a slow phone shows a second before the script could. */
export function greetingPage(file: string, visitors: Visitors): RequestHandler {
  const html = readFileSync(file, 'utf8');
  return async (req, res) => {
    // The page works without the name, and its script reports why the user cannot be found.
    const visitor = await Promise.race([
      visitors.find(req).catch(() => null),
      pause(PATIENCE_MS, null),
    ]);
    const name = escapeHtml(visitor?.session.account.username ?? '');
    res.set('cache-control', 'no-store').send(html.replace(NAME_TAG, (tag) => tag + name));
  };
}
