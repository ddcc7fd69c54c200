import { Child } from '../../src/launcher/child.ts';
import { Cleanup } from '../../src/launcher/cleanup.ts';
import { ROOT } from '../../src/launcher/paths.ts';
import { PROCESS_NAMES, PROCESSES } from '../../src/launcher/processes.ts';
import { prepareProcess } from '../../src/launcher/product.ts';
import { randomSecret } from '../../src/launcher/secrets.ts';
import { ApiClient, signInAdmin, startStack } from '../../src/testing/index.ts';
import { temporaryFolder } from '../../src/testing/temporary-folder.ts';
import { baseFileSystem } from './base-image.ts';
import { run } from './run.ts';

const cleanup = new Cleanup();
afterAll(cleanup.run);

const folder = temporaryFolder(cleanup.defer);
const STORAGE = [`--root=${folder}/root`, `--runroot=${folder}/run`, '--storage-driver=vfs'];
const buildah = async (...args: string[]) => (await run('buildah', [...STORAGE, ...args])).trim();
let container: string;
let image: { User: string; Entrypoint: string[] };
const inImage = (...command: string[]) =>
  buildah('run', '--isolation=chroot', container, '--', ...command);

beforeAll(async () => {
  const base = await buildah('from', 'scratch');
  await buildah('add', base, await baseFileSystem(), '/');
  await buildah('config', '--env=PATH=/usr/local/bin:/usr/bin:/bin', base);
  await buildah('commit', '--rm', base, 'localhost/base');
  await buildah(
    ...['build', '--isolation=chroot', '--pull-never', '--build-arg=BASE=localhost/base'],
    ...['--tag=localhost/larder', ROOT],
  );
  image = JSON.parse(await buildah('inspect', '--type=image', 'localhost/larder')).OCIv1.config;
  container = await buildah('from', '--pull-never', 'localhost/larder');
});

test('it runs as an ordinary user, who cannot change the code', async () => {
  expect(await inImage('id', '-u')).toBe('1000');
  await expect(inImage('touch', 'gateway/src/main.ts')).rejects.toThrow('Permission denied');
});

test('it holds no stand-in, test or development package', async () => {
  expect(await inImage('ls', 'tools/src')).toBe('operations');
  const packages = (await inImage('ls', 'node_modules')).split('\n');
  expect(packages).toContain('express');
  for (const name of ['jest', 'typescript', 'vite', 'react', 'smtp-server', 'playwright-core'])
    expect(packages).not.toContain(name);
});

test('all seven processes run from it in production, and serve the site and a plan', async () => {
  const stack = await startStack({ only: ['billing'] });
  cleanup.defer(stack.stop);
  // Production refuses the Stripe stand-in. With no reconciliation due, it calls no Stripe at all.
  await stack.kill('billing', 'SIGTERM');
  await stack.sql(`update billing.reconciliation set due_at = 'infinity'`);
  const env = { ...stack.env, STRIPE_API_URL: '', STRIPE_SECRET_KEY: `sk_test_${randomSecret()}` };

  await Promise.all(
    PROCESS_NAMES.map(async (name) => {
      const port = Number(new URL(stack.urls[name]).port);
      const { spec } = await prepareProcess(name, { ...stack, env, port, log: () => undefined });
      // These come from the image.
      const {
        PATH,
        NODE_ENV,
        NODE_COMPILE_CACHE,
        MALLOC_ARENA_MAX,
        MALLOC_MMAP_THRESHOLD_,
        ...settings
      } = spec.options!.env!;
      const flags = Object.entries(settings)
        .filter(([, value]) => value)
        .map(([setting, value]) => `--env=${setting}=${value}`);
      const command = [...image.Entrypoint, PROCESSES[name].entry];
      const child = new Child({
        ...spec,
        command: 'buildah',
        args: [...STORAGE, 'run', '--isolation=chroot', ...flags, container, '--', ...command],
        options: { env: { PATH } },
      });
      cleanup.defer(() => child.stop());
      await child.start();
    }),
  );

  // What `helm test` runs.
  await inImage('node', 'tools/src/operations/probe.ts', `${stack.urls.gateway}/readyz`);
  const visitor = new ApiClient(stack.url);
  expect((await visitor.get('/')).text).toContain('<h1');
  expect((await visitor.get('/api/docs/swagger-ui.css')).status).toBe(200);
  const { status, body } = await (
    await signInAdmin(stack)
  ).post<any>('/api/meal-plans/generate', {});
  expect(status).toBe(200);
  expect(body.days).toHaveLength(7);
  expect(body.groceryList).not.toEqual([]);
});
