import { readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Manifest } from 'vite';

/** Links that fetch a module and its imports beside the entry script, rather than after it has run. */
export async function preloadLinks(outDir: string, source: string) {
  const folder = path.join(outDir, '.vite');
  const manifest = JSON.parse(
    await readFile(path.join(folder, 'manifest.json'), 'utf8'),
  ) as Manifest;
  await rm(folder, { recursive: true });
  const keys = new Set([source]);
  const files = [];
  for (const key of keys) {
    const chunk = manifest[key];
    if (!chunk) throw new Error(`The build has no chunk for ${key}.`);
    if (!chunk.isEntry) files.push(chunk.file);
    for (const imported of chunk.imports ?? []) keys.add(imported);
  }
  return files.map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`).join('');
}
