/** Prints which of the named programs are missing. Runs before any npm package is installed. */
import { findChromium, findPostgres, findProgram, findRedis } from './programs.ts';

const finders: Record<string, () => string | undefined> = {
  postgres: findPostgres,
  redis: findRedis,
  chromium: findChromium,
};

const missing = process.argv
  .slice(2)
  .filter((name) => !(finders[name] ? finders[name]() : findProgram(name)));
console.log(missing.join(' '));
