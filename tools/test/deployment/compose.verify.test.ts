import { existsSync } from 'node:fs';
import { composeFiles } from '../../src/deployment/compose-settings.ts';
import { PROCESSES } from '../../src/launcher/processes.ts';
import { run } from './run.ts';

const env = { COMPOSE_PROFILES: 'observability' };
const { services } = JSON.parse(await run('docker-compose', ['config', '--format=json'], { env }));
const each = (field: string) =>
  Object.values<any>(services).flatMap((service) => service[field] ?? []);

test('Compose runs every process on the settings written for it', () => {
  const files = composeFiles('secret', {}, {});
  for (const [name, { entry }] of Object.entries(PROCESSES)) {
    expect(services[name].command).toEqual([name, entry]);
    expect(files).toHaveProperty([`${name}.env`]);
  }
});

test('ports are published on loopback only', () => {
  expect(new Set(each('ports').map((port) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
});

test('every file that it mounts exists', () => {
  const sources = each('volumes')
    .filter(({ type }) => type === 'bind')
    .map(({ source }) => source);
  expect(sources.filter((source) => !existsSync(source))).toEqual([]);
});
