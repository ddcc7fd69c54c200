import { readFileSync, writeFileSync } from 'node:fs';
import { Cleanup } from '../../src/launcher/cleanup.ts';
import { temporaryFolder } from '../../src/testing/temporary-folder.ts';
import { run } from '../deployment/run.ts';
import { OBSERVABILITY_DIR, alerts, queries } from './queries.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

test('Prometheus accepts its configuration and the rules', async () => {
  const report = await run('promtool', ['check', 'config', `${OBSERVABILITY_DIR}/prometheus.yml`]);
  expect(report).toContain(`SUCCESS: ${alerts.length} rules found`);
});

test('each alert is quiet while all is well, and fires when it is not', async () => {
  const cases = `${OBSERVABILITY_DIR}/alerts.test.yml`;
  for (const { alert } of alerts) expect(readFileSync(cases, 'utf8')).toContain(`"${alert}"`);
  expect(await run('promtool', ['test', 'rules', cases])).toContain('SUCCESS');
});

test('every dashboard query is valid PromQL', async () => {
  const file = `${temporaryFolder(cleanup.defer)}/queries.json`;
  const rules = queries.map((expr, index) => ({ record: `query_${index}`, expr }));
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'queries', rules }] }));
  expect(await run('promtool', ['check', 'rules', file])).toContain(`${queries.length} rules`);
});
