import { setTimeout as sleep } from 'node:timers/promises';
import { Cleanup } from '../../src/launcher/cleanup.ts';
import { reservePort } from '../../src/launcher/ports.ts';
import { PROCESS_NAMES, type ProcessName } from '../../src/launcher/processes.ts';
import { prepareProcess } from '../../src/launcher/product.ts';
import {
  eventually,
  newSubscriber,
  signInAdmin,
  startStack,
  type ApiClient,
  type TestUser,
} from '../../src/testing/index.ts';
import { startBalancer } from './balancer.ts';

const USERS = 4;
const MAX_ROUNDS = 2000;
// An ingress chooses a gateway for each request, and not for each connection.
const THROUGH_INGRESS = { headers: { connection: 'close' } };

const cleanup = new Cleanup();
afterAll(cleanup.run);

// It starts no process, so the address of each is free for its balancer.
const stack = await startStack({
  only: [],
  env: { SHUTDOWN_PAUSE_MS: '2500', PLANS_PER_HOUR: String(MAX_ROUNDS), SOLVER_THREADS: '1' },
});
cleanup.defer(stack.stop);

async function startPair(name: ProcessName) {
  const replicas = await Promise.all(
    [1, 2].map(async () => {
      const port = await reservePort();
      const child = await prepareProcess(name, { ...stack, port, log: () => undefined });
      cleanup.defer(() => child.stop('SIGKILL'));
      await child.start();
      return { child, port };
    }),
  );
  const balancer = await startBalancer(Number(new URL(stack.urls[name]).port), replicas);
  cleanup.defer(balancer.stop);
  return replicas.map((replica) => ({ ...replica, isServing: () => balancer.isServing(replica) }));
}

test('restarting every replica in turn fails no request and loses no plan', async () => {
  const replicas = (await Promise.all(PROCESS_NAMES.map(startPair))).flat();
  const users = await Promise.all(Array.from({ length: USERS }, () => newSubscriber(stack)));
  const admin = await signInAdmin(stack);
  const failures: string[] = [];
  let [requests, plans, isRestarting, restarting] = [0, 0, true, ''];

  async function send(api: ApiClient, method: string, path: string, body?: object) {
    const reply = await api
      .request<any>(method, path, body, THROUGH_INGRESS)
      .catch((error) => ({ status: 0, text: String(error.cause), body: undefined }));
    requests += 1;
    if (reply.status >= 200 && reply.status < 300) return reply.body;
    failures.push(`${restarting}: ${method} ${path}: ${reply.status} ${reply.text}`);
  }

  async function keepBusy({ api, username, password }: TestUser) {
    const call = (method: string, path: string, body?: object) => send(api, method, path, body);
    for (let round = 0; isRestarting && round < MAX_ROUNDS; round++) {
      if (round % 10 === 0) await call('POST', '/api/login', { username, password });
      const plan = await call('POST', '/api/meal-plans/generate', { timeframe: 'daily' });
      if (!plan) return;
      plans += 1;
      const ticks = [{ itemId: plan.groceryList[0].id, ticked: true }];
      await Promise.all([
        call('GET', `/api/meal-plans/${plan.id}`),
        call('PATCH', `/api/meal-plans/${plan.id}/list`, { ticks }),
        call('GET', '/api/user'),
        call('GET', '/api/account/security'),
        call('GET', '/api/subscription/status'),
        // Unlike other joins, an export fails unless all five services answer.
        send(admin, 'GET', '/api/account/export'),
      ]);
      await sleep(200);
    }
  }

  const load = Promise.all(users.map(keepBusy));
  cleanup.defer(() => (isRestarting = false));
  for (const { child, isServing } of replicas) {
    restarting = child.spec.name;
    const plansBefore = plans;
    await child.stop();
    await child.start();
    expect(failures).toEqual([]);
    await eventually(() => expect(isServing() && plans > plansBefore).toBe(true));
  }
  isRestarting = false;
  await load;

  console.info(`${replicas.length} restarts, ${requests} requests, ${plans} plans`);
  expect(failures).toEqual([]);
  expect(await stack.sql('select from planner.plans')).toHaveLength(plans);
});
