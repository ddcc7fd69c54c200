import { isInternal, routes } from '@larder/contracts';
import {
  ApiClient,
  eventually,
  newSubscriber,
  sharedStack,
  signInAdmin,
} from '@larder/tools/testing';
import { Validator } from '@seriousme/openapi-schema-validator';

const stack = await sharedStack();

describe('the queue view', () => {
  test('counts a failing job, and shows nothing of what it holds', async () => {
    await stack.sql(
      `insert into planner.outbox (job_id, queue, data, failures, created_at, check_at)
       values ('stuck-job', 'stuck', '{"payload": "private"}', 3, now() - interval '1 hour', 'infinity')`,
    );
    const admin = await signInAdmin(stack);
    // A service that is slow to answer counts as unreachable.
    const { body, text } = await eventually(async () => {
      const reply = await admin.get('/api/admin/queues');
      expect(reply.body.unreachable).toEqual([]);
      return reply;
    });
    await stack.sql(`delete from planner.outbox where queue = 'stuck'`);

    expect(body.queues).toContainEqual({
      queue: 'stuck',
      unfinished: 1,
      retrying: 1,
      oldestSeconds: expect.closeTo(3600, -3),
    });
    expect(body.queues.map(({ queue }) => queue)).toEqual(
      expect.arrayContaining(['generation', 'mail', 'erasure-catalog']),
    );
    expect(text).not.toMatch(/private|stuck-job/);
  });

  test('is for admins', async () => {
    const { api } = await newSubscriber(stack);
    expect((await api.get('/api/admin/queues')).status).toBe(403);
    expect((await new ApiClient(stack.url).get('/api/admin/queues')).status).toBe(401);
  });
});

describe('the OpenAPI document', () => {
  let document;
  beforeAll(async () => {
    document = (await new ApiClient(stack.url).get('/api/openapi.json')).body;
  });

  test('is valid OpenAPI 3.1', async () => {
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  });

  test('has every call that a client can make, and no internal one', () => {
    const described = Object.values(document.paths).flatMap((methods) =>
      Object.values(methods).map(({ operationId }) => operationId),
    );
    const callable = Object.keys(routes).filter((name) => !isInternal(routes[name]));
    expect(described.sort()).toEqual(callable.sort());
  });

  test('gives a call its parameters, its reply and its need of a session', () => {
    expect(document.paths['/api/meal-plans/{id}'].get).toMatchObject({
      parameters: [{ in: 'path', name: 'id', required: true }],
      security: [{ session: [] }],
      responses: {
        200: { content: { 'application/json': { schema: { $ref: '#/components/schemas/Plan' } } } },
      },
    });
    expect(document.paths['/api/login'].post.security).toEqual([]);
  });
});
