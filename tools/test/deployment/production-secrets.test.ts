import { spawnSync } from 'node:child_process';
import { ROOT } from '../../src/launcher/paths.ts';
import { PROCESS_NAMES, PROCESSES, type ProcessName } from '../../src/launcher/processes.ts';

const PLACEHOLDER = 'change-me-change-me-0123456789abcdef';
const OWN_SECRETS: Partial<Record<ProcessName, string[]>> = {
  identity: ['IDENTITY_SECRET', 'SMTP_URL'],
  billing: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
};

/** What a process says as it refuses to start. With NODE_ENV unset, it is in production. */
function refusalOf(name: ProcessName, env: Record<string, string>) {
  const { status, stderr } = spawnSync(process.execPath, [PROCESSES[name].entry], {
    cwd: ROOT,
    env: { NODE_COMPILE_CACHE: `${ROOT}/.cache/node`, ...env },
    encoding: 'utf8',
    timeout: 120_000,
  });
  expect(status).toBe(1);
  return stderr;
}

test.each(PROCESS_NAMES)('%s names every missing secret', (name) => {
  const refusal = refusalOf(name, { PRINCIPAL_SECRET: '' });
  const database = PROCESSES[name].schema ? ['DATABASE_URL'] : [];
  for (const secret of ['PRINCIPAL_SECRET', 'REDIS_URL', ...database, ...(OWN_SECRETS[name] ?? [])])
    expect(refusal).toContain(`${secret}: is missing`);
});

test('placeholders and default passwords are named, and never repeated', () => {
  const refusal = refusalOf('identity', {
    PUBLIC_URL: 'https://larder.test',
    DATABASE_URL: 'postgres://127.0.0.1:9/larder',
    REDIS_URL: 'redis://127.0.0.1:9',
    SMTP_URL: 'smtp://127.0.0.1:9',
    PRINCIPAL_SECRET: PLACEHOLDER,
    IDENTITY_SECRET: 'a'.repeat(64),
    ADMIN_PASSWORD: 'password',
  });
  expect(refusal.match(/^ {2}\w+/gm)?.map((name) => name.trim())).toEqual([
    'PRINCIPAL_SECRET',
    'IDENTITY_SECRET',
    'ADMIN_PASSWORD',
  ]);
  expect(refusal).not.toContain(PLACEHOLDER);
});
