import { apiErrorSchema } from '@larder/contracts';
import {
  callRoute,
  newHousehold,
  OFFERED_ROUTES,
  sampleOf,
  startStack,
} from '@larder/tools/testing';
import * as fc from 'fast-check';
import { arbitraryInput } from './support/arbitrary-input.ts';

const CALLS_PER_ROUTE = process.env.VERIFY === '1' ? 150 : 8;

const stack = await startStack({
  env: { PLANS_PER_HOUR: '10000', MAIL_REQUESTS_PER_ADDRESS_PER_HOUR: '10000' },
});
afterAll(() => stack.stop());

const withInput = OFFERED_ROUTES.filter(([, { params, query, body }]) => params ?? query ?? body);
let home;

// A hang would end as the gateway's 503, which only a missing Instacart key may cause.
test.each(withInput)('%s answers any input within its contract', async (name, route) => {
  const owner = await (home ??= newHousehold(stack));
  if (route.method !== 'get' && route.access !== 'public') home = undefined;
  const inputs = await fc.sample(arbitraryInput(route, sampleOf(name, owner)), {
    seed: 7,
    numRuns: CALLS_PER_ROUTE,
  });
  const faults = [];
  for (const input of inputs) {
    const { status, text } = await callRoute(owner.api, name, input);
    const contract = status < 300 ? route.reply : apiErrorSchema;
    const isJson = status >= 300 || !route.replyType;
    // A path made of dots or of nothing belongs to another route, with another reply.
    const isElsewhere =
      status < 300 &&
      Object.values(input.params ?? {}).some((value) => /^\.{0,2}$/.test(String(value)));
    const breaksContract = isJson && !isElsewhere && !contract.safeParse(JSON.parse(text)).success;
    const failed = status >= 500 && !text.includes('storePageUrl');
    if (failed || breaksContract)
      faults.push(`${JSON.stringify(input).slice(0, 400)} → ${status} ${text.slice(0, 200)}`);
  }
  expect(faults).toEqual([]);
});
