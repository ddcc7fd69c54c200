import { hash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { build } from 'vite';

const UNHASHED_FILES = [
  '/pages/shell.html',
  '/favicon.svg',
  '/manifest.webmanifest',
  '/icons/icon-192.png',
];

/** The worker lists every file of the release, so a new release is a new worker. */
export async function writeServiceWorker(outDir: string, configFile: string) {
  const assets = await readdir(path.join(outDir, 'assets'));
  const files = [
    ...assets.map((name) => ({ url: `/assets/${name}`, revision: null })),
    ...(await Promise.all(
      UNHASHED_FILES.map(async (url) => {
        const digest = hash('sha256', await readFile(path.join(outDir, url)), 'base64');
        // During a rolling release an old replica may answer. The install then fails, and is retried.
        return { url, revision: digest, integrity: `sha256-${digest}` };
      }),
    )),
  ];
  await build({
    configFile,
    define: { APP_FILES: JSON.stringify(files) },
    build: {
      outDir,
      emptyOutDir: false,
      copyPublicDir: false,
      rolldownOptions: {
        input: path.resolve(import.meta.dirname, '../src/service-worker.ts'),
        output: { format: 'iife', entryFileNames: 'service-worker.js' },
      },
    },
  });
}
