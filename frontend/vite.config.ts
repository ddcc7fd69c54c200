import { fileURLToPath } from 'node:url';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig, type Rolldown } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Left alone, each shared icon is a file, and a request costs more than its few bytes. */
const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'app', tags: ['$initial'] },
  // What the landing page shares with others, so that it needs no later group.
  { name: 'site-parts', test: /icons\/check\.|ui\/badge\.|food-picture\./ },
  { name: 'tabs', test: /ui\/tabs\./ },
  {
    name: 'parts',
    test: /lucide-react|ui\/(alert|card|checkbox|chip|meter)\.|lib\/(calendar|download|plan|report-failure)\./,
    minShareCount: 2,
  },
];

export default defineConfig({
  root: here('.'),
  logLevel: 'warn',
  plugins: [react(), tailwindcss()],
  resolve: { alias: { 'react-style-singleton': here('src/lib/style-singleton.ts') } },
  build: {
    // Inlined pictures would all travel with the script that names them.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});
