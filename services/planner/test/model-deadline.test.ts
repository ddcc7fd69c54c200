import { jest } from '@jest/globals';
import { planRequestSchema } from '@larder/contracts';
import { generatePlan } from '@larder/planning';
import { connectDatabase, createLogger, migrate } from '@larder/service-kit';
import { startModelStandIn } from '@larder/tools/stand-ins/model/server.ts';
import { eventually, freshStorage } from '@larder/tools/testing';
import { z } from 'zod';
import { writeBriefs } from '../src/writing/briefs/write-briefs.ts';
import { modelSettings } from '../src/writing/model-settings.ts';
import { createPlanWriter } from '../src/writing/plan-writer.ts';

const DEADLINE_MS = 600_000;

const logger = createLogger('test', 'silent');
const [storage, model] = await Promise.all([freshStorage(), startModelStandIn()]);
const db = connectDatabase('test', { ...storage.envFor('planner'), DATABASE_POOL_SIZE: 2 }, logger);
await migrate(db, new URL('../migrations', import.meta.url));

afterAll(async () => {
  await db.destroy();
  await Promise.all([storage.stop(), model.stop()]);
});

test('stalled calls end when the deadline does, with time kept back to solve and store', async () => {
  // The test rings the alarm itself, so the speed of the machine decides nothing.
  const alarm = new AbortController();
  const timeout = jest.spyOn(AbortSignal, 'timeout').mockReturnValue(alarm.signal);
  model.script = () => 'stall';
  const config = z.object(modelSettings).parse({ ...model.env, MODEL_DEADLINE_MS: DEADLINE_MS });
  const pool = { solve: generatePlan, writeBriefs };
  const request = planRequestSchema.parse({ timeframe: 'daily' });
  const input = { request, startDate: '2027-01-04', seed: 1 };

  const making = createPlanWriter({ db, logger, config, pool })(1, input, () => undefined);
  await eventually(() => expect(model.requests).toHaveLength(3));
  const [[allowedMs]] = timeout.mock.calls;
  expect(allowedMs).toBeLessThanOrEqual(DEADLINE_MS - 2000);
  expect(allowedMs).toBeGreaterThan(DEADLINE_MS / 2);
  alarm.abort();

  const { result, usage } = await making;
  expect(usage.results).toEqual({ 'cut-off': 3 });
  expect(result.content.metadata).toMatchObject({ source: 'library', reason: 'api_error' });
  expect(model.requests).toHaveLength(3);
});
