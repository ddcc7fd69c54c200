import { readFileSync } from 'node:fs';
import { CHART, MANIFESTS_FILE, renderManifests } from '../../src/deployment/manifests.ts';
import { PROCESSES } from '../../src/launcher/processes.ts';
import { startApiServer } from './api-server.ts';

const { kubectl, helm, stop } = await startApiServer();
afterAll(stop);

const values = (name: string) => `--values=${CHART}/ci/${name}-values.yaml`;
const render = (name: string, ...flags: string[]) =>
  helm(['template', 'larder', CHART, values(name), ...flags]);

// Helm installs a chart that breaks Pod Security without complaint, so kubectl is the judge.
async function admit(manifests: string): Promise<any[]> {
  const strictly = ['--dry-run=server', '--validate=strict', '--warnings-as-errors'];
  const reply = await kubectl(
    ['apply', '-n', 'larder', ...strictly, '-o', 'json', '-f', '-'],
    manifests,
  );
  return JSON.parse(reply).items;
}

beforeAll(async () => {
  await kubectl(['create', 'namespace', 'larder']);
  const labels = ['enforce', 'warn'].map((mode) => `pod-security.kubernetes.io/${mode}=restricted`);
  await kubectl(['label', 'namespace', 'larder', ...labels]);
  await kubectl(['create', 'serviceaccount', 'default', '-n', 'larder']);
});

test.each(['default', 'production'])('the %s values pass the restricted level', async (name) => {
  await helm(['lint', '--strict', CHART, values(name)]);
  const objects = await admit(await render(name));
  const containers = objects.flatMap(
    ({ spec }) =>
      (spec?.jobTemplate?.spec ?? spec)?.template?.spec.containers ?? spec?.containers ?? [],
  );
  expect(containers.flatMap(({ args }) => args)).toEqual(
    expect.arrayContaining(Object.values(PROCESSES).map(({ entry }) => entry)),
  );
  for (const { securityContext } of containers)
    expect(securityContext.readOnlyRootFilesystem).toBe(true);
});

test('the same check refuses a pod that may run as root', async () => {
  const loosened = (await render('default')).replaceAll('runAsNonRoot: true', '');
  await expect(admit(loosened)).rejects.toThrow('violate PodSecurity');
});

test('k8s/ is the chart’s output, and is accepted', async () => {
  const manifests = readFileSync(MANIFESTS_FILE, 'utf8');
  expect(manifests).toBe(renderManifests());
  expect((await admit(manifests)).map(({ kind }) => kind)).not.toContain('Secret');
});

test('a vendor’s key reaches only the service that uses it', async () => {
  const holders = (await admit(await render('production')))
    .filter((object) => JSON.stringify(object).includes('STRIPE_SECRET_KEY'))
    .map(({ metadata }) => metadata.name);
  expect(holders).toEqual(['larder-billing']);
});

test('workers scale by queue depth only where KEDA exists', async () => {
  expect(await render('production')).not.toContain('ScaledObject');
  expect(await render('production', '--api-versions=keda.sh/v1alpha1')).toContain('ScaledObject');
});

test.each([
  ['publicUrl=', 'publicUrl'],
  ['services.planner.replica=3', 'replica'],
  ['vendorKeys.names={STRIPE_KEY}', 'STRIPE_KEY'],
  ['redis.bundled=false', 'existingSecret'],
])('the value %s is refused by name', async (setting, name) => {
  await expect(render('default', `--set=${setting}`)).rejects.toMatchObject({
    stderr: expect.stringContaining(name),
  });
});

test('generated secrets survive an upgrade, and an uninstall', async () => {
  const install = (...flags: string[]) =>
    helm(['upgrade', '--install', 'trial', CHART, '-n', 'larder', values('default'), ...flags]);
  const secrets = async () =>
    JSON.parse(await kubectl(['get', 'secret', 'trial-secrets', '-n', 'larder', '-o', 'json']))
      .data;

  await install();
  const first = await secrets();
  expect(new Set(Object.values(first)).size).toBe(10);
  await install('--set=image.tag=next');
  expect(await secrets()).toEqual(first);
  await helm(['uninstall', 'trial', '-n', 'larder']);
  await install();
  expect(await secrets()).toEqual(first);
});
