import { readdirSync, existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Figure } from './figure.ts';

interface Suite {
  run: () => Promise<Figure[]>;
}

const entryOf = (suite: string) => new URL(`./${suite}/index.ts`, import.meta.url);

function print({ name, measured, baseline, target, met }: Figure) {
  const verdict = met === undefined ? '' : met ? ' (met)' : ' (MISSED)';
  console.log(`  ${name}\n    measured  ${measured}`);
  if (baseline) console.log(`    baseline  ${baseline}`);
  if (target) console.log(`    target    ${target}${verdict}`);
}

const known = readdirSync(import.meta.dirname).filter((name) => existsSync(entryOf(name)));
const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !known.includes(name));
if (unknown.length > 0) {
  console.error(`No suite is called ${unknown.join(', ')}. Choose from ${known.join(', ')}.`);
  process.exit(1);
}

console.log(
  `Node ${process.version} on ${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`,
);
for (const name of asked.length > 0 ? asked : known) {
  console.log(`\n${name}`);
  const suite = (await import(entryOf(name).href)) as Suite;
  (await suite.run()).forEach(print);
}
