import path from 'node:path';
import type * as Jest from '@jest/globals';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { CACHE_DIR } from '../launcher/paths.ts';
import { findChromium } from '../launcher/programs.ts';
import type { ApiClient } from './api-client.ts';
import type { Stack } from './stack.ts';

const LOCAL_HOSTS = ['localhost', '127.0.0.1'];
const ACTION_TIMEOUT_MS = 45_000;

export interface PageOptions extends BrowserContextOptions {
  /** Starts signed in with this user's session. */
  user?: { api: ApiClient };
  path?: string;
  width?: number;
  /** Console errors that the test provokes, such as /status of 422/. */
  allowErrors?: RegExp[];
}

export async function launchChromium(args: string[] = []): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium is not on PATH. `make test` installs it.');
  const { chromium } = await import('playwright-core');
  // No other name resolves, so a stray request is seen but never leaves the machine.
  const rules = ['MAP * ~NOTFOUND', ...LOCAL_HOSTS.map((host) => `EXCLUDE ${host}`)].join(', ');
  return chromium.launch({ executablePath, args: [`--host-resolver-rules=${rules}`, ...args] });
}

function watch(context: BrowserContext, report: (problem: string) => void): void {
  context.on('console', (message) => {
    if (message.type() === 'error') report(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => report(`Uncaught ${String(error.error())}`));
  context.on('request', (request) => {
    const { protocol, hostname, href } = new URL(request.url());
    const isOutside = protocol.startsWith('http') && !LOCAL_HOSTS.includes(hostname);
    if (isOutside) report(`Outside request to ${href}`);
  });
}

/**
 * One Chromium for a test file; call it at the top level. Pages close after each test, which fails
 * if one of them logged an error, threw, or called another machine.
 */
export function browserForFile() {
  const { afterAll, afterEach } = globalThis as unknown as typeof Jest;
  let browser: Promise<Browser> | undefined;
  const contexts: BrowserContext[] = [];
  const problems: string[] = [];

  afterEach(async () => {
    const found = [...problems];
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    problems.length = 0;
    if (found.length > 0) throw new Error(`The browser reported:\n${found.join('\n')}`);
  });
  afterAll(async () => (await browser)?.close());

  async function open(stack: Stack, options: PageOptions = {}): Promise<Page> {
    const { user, path: firstPath = '/', width = 1280, allowErrors = [], ...rest } = options;
    if (!stack.env.FRONTEND_DIR) throw new Error('Start this stack with { frontend: true }.');
    const chromium = await (browser ??= launchChromium());
    const context = await chromium.newContext({
      baseURL: stack.url,
      viewport: { width, height: 800 },
      reducedMotion: 'reduce',
      // A service worker would hide requests from a test's routes.
      serviceWorkers: 'block',
      ...rest,
    });
    contexts.push(context);
    context.setDefaultTimeout(ACTION_TIMEOUT_MS);
    watch(context, (problem) => {
      if (!allowErrors.some((pattern) => pattern.test(problem))) problems.push(problem);
    });
    await context.addCookies(
      [...(user?.api.cookies ?? [])].map(([name, value]) => ({
        name,
        value,
        domain: new URL(stack.url).hostname,
        path: '/',
        httpOnly: true,
        secure: name.startsWith('__Host-'),
      })),
    );
    const page = await context.newPage();
    await page.goto(firstPath);
    return page;
  }

  return { open };
}

/** Saves the whole page under .cache/screenshots, and returns the file's path. */
export async function screenshot(page: Page, name: string): Promise<string> {
  const file = path.join(CACHE_DIR, 'screenshots', `${name}.png`);
  await page.screenshot({ path: file, fullPage: true, animations: 'disabled' });
  return file;
}

/** What axe finds against WCAG 2.2 AA, one line for each element at fault. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  const { AxeBuilder } = await import('@axe-core/playwright');
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary = '' }) => `${id}: ${html} ${failureSummary}`),
  );
}
