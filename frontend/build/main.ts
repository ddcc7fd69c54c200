import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import type * as Prerender from '../src/prerender.tsx';
import { compressFiles } from './compress-files.ts';
import { solveSamplePlan } from './solve-sample-plan.ts';
import { writePages } from './write-pages.ts';
import { writeServiceWorker } from './write-service-worker.ts';

const root = path.resolve(import.meta.dirname, '..');
const outDir = path.resolve(root, process.env.FRONTEND_OUT_DIR ?? 'dist');
const shared = {
  configFile: path.join(root, 'vite.config.ts'),
  define: { SOLVED_SAMPLE_PLAN: JSON.stringify(solveSamplePlan()) },
};

// Inside the workspace, so that the renderer finds its dependencies.
const scratch = path.join(root, 'node_modules/.cache');
await mkdir(scratch, { recursive: true });
const rendererDir = await mkdtemp(path.join(scratch, 'renderer-'));

try {
  await build({ ...shared, build: { outDir, emptyOutDir: true, manifest: true } });
  await build({
    ...shared,
    ssr: { noExternal: [/^@larder\//, /^@lobehub\//] },
    build: {
      ssr: 'src/prerender.tsx',
      outDir: rendererDir,
      copyPublicDir: false,
      rolldownOptions: {
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  const renderer = (await import(
    pathToFileURL(path.join(rendererDir, 'prerender.mjs')).href
  )) as typeof Prerender;
  await writePages(outDir, renderer);
  await writeServiceWorker(outDir, shared.configFile);
  await compressFiles(outDir);
} finally {
  await rm(rendererDir, { recursive: true });
}
