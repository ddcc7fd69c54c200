/** Prints which of the named programs are missing. Runs before any npm package is installed. */
import { findChromium, findPostgres, findRedis } from './programs.ts';

const finders: Record<string, () => string | undefined> = {
  postgres: findPostgres,
  redis: findRedis,
  chromium: findChromium,
};

const missing = process.argv.slice(2).filter((name) => !finders[name]?.());
console.log(missing.join(' '));
