import { globSync, readFileSync } from 'node:fs';
import { ROOT } from '../src/launcher/paths.ts';
import { alerts } from './observability/queries.ts';

const read = (file: string) => readFileSync(`${ROOT}/${file}`, 'utf8');

test('docs/configuration.md names every setting that is read, and no other', () => {
  const files = globSync(
    '{gateway,tools,services/*,packages/service-kit}/src/**/{config,*-settings,register}.ts',
    { cwd: ROOT, exclude: ['tools/src/deployment/*'] },
  );
  const settings = files.flatMap(
    (file) => read(file).match(/(?<=^ +|[{,] )[A-Z][A-Z_]+(?=: )/gm) ?? [],
  );
  const documented = read('docs/configuration.md').match(/(?<=`)[A-Z][A-Z_]+(?=`)/g) ?? [];

  expect(settings).toEqual(expect.arrayContaining(['PORT', 'OPENAI_MODEL', 'METRICS_PORT']));
  // The Postgres driver reads this one itself.
  expect(new Set(documented)).toEqual(new Set([...settings, 'PGPASSWORD']));
});

test.each(alerts)('$alert has a runbook', ({ alert, annotations }) => {
  expect(annotations.runbook).toBe(`docs/operations.md#${alert.toLowerCase()}`);
  expect(read('docs/operations.md')).toContain(`\n### ${alert}\n`);
});
