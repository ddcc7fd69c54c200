import { makePlan, newSubscriber, sharedStack } from '@larder/tools/testing';

let api, plan;
beforeAll(async () => {
  ({ api } = await newSubscriber(await sharedStack()));
  plan = await makePlan(api, { timeframe: 'daily' });
});

const accepting = (encoding) => ({ headers: { 'accept-encoding': encoding } });

test.each(['gzip', 'br'])('a plan travels as %s, and arrives whole', async (encoding) => {
  const { headers, body } = await api.get(`/api/meal-plans/${plan.id}`, accepting(encoding));
  expect(headers.get('content-encoding')).toBe(encoding);
  expect(body).toEqual(plan);
});

test.each(['/api/user', '/api/account/security'])('%s is too short to compress', async (path) => {
  const { status, headers } = await api.get(path, accepting('gzip'));
  expect([status, headers.get('content-encoding')]).toEqual([200, null]);
});

test('an event stream is never held back to compress it', async () => {
  const stream = await api.fetch(`/api/meal-plans/${plan.id}/list/events`, accepting('gzip'));
  await stream.body.cancel();
  expect([stream.status, stream.headers.get('content-encoding')]).toEqual([200, null]);
});
