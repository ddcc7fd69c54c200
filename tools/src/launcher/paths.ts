import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../../..');
export const CACHE_DIR = path.join(ROOT, '.cache');
