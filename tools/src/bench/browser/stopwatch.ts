import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';

const GIVE_UP_MS = 60_000;

/** An element whose text matches a pattern appears, or with `changes`, the selected text changes. */
export interface Goal {
  selector: string;
  text?: string;
  changes?: boolean;
}

export interface Timing {
  ms: number;
  apiMs: number;
}

/** Defined by in-page.js. */
declare const stopwatch: {
  watchFor: (goal: Goal) => void;
  shown: () => Promise<{ wasReached: boolean; shownAt: number }>;
  since: (shownAt: number) => Timing;
};

/** A first visit: nothing is cached, so a feature's first use includes loading its code. */
export async function newTimedPage(browser: Browser, baseURL: string) {
  const context = await browser.newContext({
    baseURL,
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  context.setDefaultTimeout(GIVE_UP_MS);
  await context.addInitScript({ path: path.join(import.meta.dirname, 'in-page.js') });
  return context.newPage();
}

const watchFor = (page: Page, goal: Goal) =>
  page.evaluate((wanted) => stopwatch.watchFor(wanted), goal);

async function read(actor: Page, watcher: Page, goal: Goal): Promise<Timing> {
  const gaveUp = sleep(GIVE_UP_MS, undefined, { ref: false });
  const shown = await Promise.race([watcher.evaluate(() => stopwatch.shown()), gaveUp]);
  if (!shown) throw new Error(`The page never showed ${JSON.stringify(goal)}.`);
  const timing = await actor.evaluate((at) => stopwatch.since(at), shown.shownAt);
  if (shown.wasReached) return timing;

  // An edit that breaks a rule asks first, and the user waits twice.
  const confirm = () => actor.getByRole('button', { name: /Anyway$/ }).click();
  const rest = await timeAction(actor, confirm, goal);
  return { ms: timing.ms + rest.ms, apiMs: timing.apiMs + rest.apiMs };
}

/** From the action's last press or keystroke to the end of the first frame that shows the goal. */
export async function timeAction(actor: Page, act: () => Promise<unknown>, goal: Goal, on = actor) {
  await watchFor(on, goal);
  await act();
  return read(actor, on, goal);
}

/** The same, from asking for a page. */
export async function timeOpening(page: Page, url: string, goal: Goal) {
  await page.addInitScript((wanted) => stopwatch.watchFor(wanted), goal);
  await page.goto(url, { waitUntil: 'commit' });
  return read(page, page, goal);
}
