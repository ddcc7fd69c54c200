import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type * as Prerender from '../src/prerender.tsx';
import { preloadLinks } from './preload-links.ts';

const USER_PRELOAD =
  '<link rel="preload" as="fetch" crossorigin="use-credentials" href="/api/user">';

const inlineScriptHashes = (html: string) =>
  [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `sha256-${createHash('sha256').update(script).digest('base64')}`,
  );

/** Writes the prerendered pages, the empty shell, and the manifest by which the gateway serves them. */
export async function writePages(
  outDir: string,
  { ROUTES, NOT_FOUND, renderHead, renderBody }: typeof Prerender,
) {
  const templateFile = path.join(outDir, 'index.html');
  const template = await readFile(templateFile, 'utf8');
  await rm(templateFile);
  await mkdir(path.join(outDir, 'pages'));
  const fonts = (await readdir(path.join(outDir, 'assets')))
    .filter((name) => name.endsWith('.woff2'))
    .map((name) => `/assets/${name}`);

  async function writePage(name: string, head: string, body: string, preloads = '') {
    const file = `/pages/${name}.html`;
    const html = template
      .replace('<!--page-head-->', () => head)
      // After the entry script, so that it never waits behind them for a connection.
      .replace('</head>', () => `${preloads}</head>`)
      .replace('<!--page-body-->', () => body);
    await writeFile(path.join(outDir, file), html);
    return file;
  }

  const shell = await writePage('shell', renderHead(undefined, fonts), '');
  const notFound = await writePage(
    'not-found',
    renderHead(NOT_FOUND, fonts),
    await renderBody('/not-found'),
  );
  const pages: Record<string, string> = {};
  for (const route of ROUTES) {
    const name = route.path.slice(1).replaceAll('/', '-') || 'landing';
    pages[route.path] = route.description
      ? await writePage(name, renderHead(route, fonts), await renderBody(route.path))
      : shell;
  }
  const dashboardCode = await preloadLinks(outDir, 'src/app/dashboard/dashboard-page.tsx');
  pages['/dashboard'] = await writePage(
    'dashboard',
    renderHead(undefined, fonts),
    await renderBody('/dashboard'),
    dashboardCode + USER_PRELOAD,
  );
  const manifest = { pages, notFound, scriptHashes: inlineScriptHashes(template) };
  await writeFile(path.join(outDir, 'site-manifest.json'), JSON.stringify(manifest, null, 2));
}
