import { Cleanup } from '../../src/launcher/cleanup.ts';
import { PROCESS_NAMES } from '../../src/launcher/processes.ts';
import { metricsUrlOf } from '../../src/launcher/product.ts';
import { randomSecret } from '../../src/launcher/secrets.ts';
import { startModelStandIn } from '../../src/stand-ins/model/server.ts';
import { stripeControls } from '../../src/stand-ins/stripe/controls-client.ts';
import {
  ApiClient,
  eventually,
  newUser,
  startStack,
  waitForLink,
  type PrivateStack,
  type TestUser,
} from '../../src/testing/index.ts';
import { queries } from './queries.ts';
import { startSpanCollector, type Span } from './span-collector.ts';

const GENERATE = '/api/meal-plans/generate';
const PRIVATE = { allergy: 'sesame', unknownAllergy: 'zyxqwort', wish: 'for my gout' };
const REQUEST = { timeframe: 'daily', allergies: [PRIVATE.allergy], wishes: PRIVATE.wish, seed: 1 };

const cleanup = new Cleanup();
afterAll(cleanup.run);

let collector: Awaited<ReturnType<typeof startSpanCollector>>;
let model: Awaited<ReturnType<typeof startModelStandIn>>;
let stack: PrivateStack;
const secrets = Object.values(PRIVATE);
let planRequestId: string | null;
let metrics: string;

async function answered(status: number, reply: ReturnType<ApiClient['request']>): Promise<any> {
  const { text, ...rest } = await reply;
  if (rest.status !== status) throw new Error(`Not ${status} but ${rest.status}: ${text}`);
  return rest;
}

async function planAndShare({ api }: TestUser) {
  await stripeControls(stack).subscribe(api);
  const { body: plan, headers } = await answered(200, api.post(GENERATE, REQUEST));
  planRequestId = headers.get('x-request-id');
  await answered(422, api.post(GENERATE, { allergies: [PRIVATE.unknownAllergy] }));
  model.script = () => 'no-quota';
  await answered(200, api.post(GENERATE, REQUEST));

  const { body } = await api.post<{ url: string }>(`/api/meal-plans/${plan.id}/share`);
  const token = body.url.split(/[/#=]/).at(-1)!;
  secrets.push(token);
  await answered(200, new ApiClient(stack.url).get(`/api/shared-lists/${token}`));
}

async function handleCredentials({ api, username, email, password }: TestUser) {
  const [wrong, next] = [randomSecret(12), randomSecret(12)];
  const stranger = new ApiClient(stack.url);
  await answered(401, stranger.post('/api/login', { username, password: wrong }));
  await answered(401, stranger.post('/api/login', { username: wrong, password: username }));
  await answered(400, stranger.post('/api/login', `{"password": "${password}" oops`));
  await answered(404, stranger.get(`/api/${wrong}?password=${password}`));
  const { body: totp } = await answered(200, api.post('/api/account/totp', { password }));
  const verification = await waitForLink(stack, email, '/verify-email');
  await answered(200, api.post('/api/verify-email', { token: verification.token }));
  await answered(200, stranger.post('/api/password-reset', { email }));
  const { token } = await waitForLink(stack, email, '/reset-password');
  await answered(200, stranger.post('/api/password-reset/confirm', { token, password: next }));
  await answered(200, stranger.post('/api/login', { username, password: next }));
  secrets.push(password, wrong, next, totp.secret, verification.token, token, email);
  secrets.push(...api.cookies.values(), ...stranger.cookies.values());
}

/** Postgres quotes the whole row that it refuses, and the driver hands that on in its error. */
async function failInPostgres({ api }: TestUser) {
  await stack.sql('alter table planner.generations add check (false) not valid');
  await answered(500, api.post(GENERATE, REQUEST));
}

const scrape = async (name: (typeof PROCESS_NAMES)[number]) =>
  (await fetch(metricsUrlOf(stack.child(name))!)).text();

beforeAll(async () => {
  collector = await startSpanCollector();
  cleanup.defer(collector.stop);
  model = await startModelStandIn();
  cleanup.defer(model.stop);
  stack = await startStack({
    env: {
      ...model.env,
      OPENAI_API_KEY: randomSecret(),
      OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
      // A busy machine must not turn a written plan into a library one.
      MODEL_DEADLINE_MS: '55000',
      METRICS_PORT: '9464',
      LOG_LEVEL: 'debug',
    },
  });
  cleanup.defer(stack.stop);

  const user = await newUser(stack);
  await planAndShare(user);
  await failInPostgres(user);
  await handleCredentials(user);
  await eventually(async () =>
    expect(await scrape('billing')).toContain('larder_webhook_lag_seconds_count'),
  );
  metrics = (await Promise.all(PROCESS_NAMES.map(scrape))).join('\n');
  // A process that stops sends its last spans.
  await Promise.all(PROCESS_NAMES.map((name) => stack.kill(name, 'SIGTERM')));
});

describe('what dashboards and alerts ask for', () => {
  const selectors = queries.flatMap((query) => [
    ...query.matchAll(/\b(larder_\w+)(?:\{([^}]*)\})?/g),
  ]);
  const names = [...new Set(selectors.map(([, name]) => name))];

  test.each(names)('%s is exported, with the labels that they select by', (name) => {
    const samples = metrics.split('\n').filter((line) => line.split(/[{ ]/, 1)[0] === name);
    expect(samples).not.toEqual([]);
    const matchers = selectors
      .filter((selector) => selector[1] === name)
      .flatMap(([, , labels = '']) => [...labels.matchAll(/(\w+)(=~|!~|!=|=)"([^"]*)"/g)])
      // Prometheus adds this one as it scrapes.
      .filter(([, label]) => label !== 'component');
    for (const [, label, operator, value] of matchers) {
      expect(samples.join()).toContain(
        operator.endsWith('~') ? `${label}="` : `${label}="${value}"`,
      );
    }
  });
});

test('one trace runs from the gateway through the queue to the model and Postgres, and the logs name it', () => {
  const logged = (name: 'gateway' | 'planner' | 'worker') =>
    stack
      .logs(name)
      .split('\n')
      .filter((line) => line.startsWith('{'))
      .map((line) => JSON.parse(line));
  const { traceId } = logged('gateway').find(({ requestId }) => requestId === planRequestId);
  const spans = collector.spans().filter((span) => span.traceId === traceId);
  const pathTo = (span?: Span): string[] =>
    span
      ? [
          ...pathTo(spans.find(({ spanId }) => spanId === span.parentSpanId)),
          `${span.service}: ${span.name}`,
        ]
      : [];
  const paths = spans.map(pathTo);
  const toJob = [
    `gateway: POST ${GENERATE}`,
    'planner: POST /internal/generations',
    'worker: job generation',
  ];

  expect(paths).toContainEqual([...toJob, 'worker: model call']);
  expect(paths).toContainEqual([...toJob, expect.stringMatching(/^worker: pg\.query/)]);
  for (const name of ['planner', 'worker'] as const)
    expect(logged(name)).toContainEqual(expect.objectContaining({ traceId }));
});

test('no password, token, cookie, key or allergy reaches a log, a span or a metric', () => {
  const settings = Object.entries(stack.env).filter(([name]) =>
    /(SECRET|KEY|PASSWORD)$/.test(name),
  );
  const urls = [stack.redisUrl, ...Object.values(stack.databaseUrls)];
  const everySecret = [
    ...secrets,
    ...settings.map(([, value]) => value!),
    ...urls.map((url) => new URL(url).password),
    '$argon2',
    // How every signed principal begins.
    'eyJhbGci',
  ];
  const lines = [stack.logs(), collector.everything().replaceAll('{"traceId"', '\n$&'), metrics]
    .join('\n')
    .toLowerCase()
    .split('\n');

  expect(stack.logs('planner')).toContain('violates check constraint');
  expect(new Set(collector.spans().map(({ service }) => service)).size).toBeGreaterThanOrEqual(6);
  expect(
    everySecret.filter((secret) => lines.some((line) => line.includes(secret.toLowerCase()))),
  ).toEqual([]);
});
