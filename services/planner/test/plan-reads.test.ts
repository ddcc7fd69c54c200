import { planRequestSchema } from '@larder/contracts';
import { generatePlan } from '@larder/planning';
import { connectDatabase, createLogger, migrate } from '@larder/service-kit';
import { freshStorage } from '@larder/tools/testing';
import { rememberPreferences } from '../src/household/preferences.store.ts';
import { createPlanService } from '../src/plans/plan.service.ts';
import { insertPlan } from '../src/plans/plan.store.ts';

const storage = await freshStorage();
// One connection, so statements run in the order of asking.
const db = connectDatabase(
  'test',
  { ...storage.envFor('planner'), DATABASE_POOL_SIZE: 1 },
  createLogger('test', 'silent'),
);
await migrate(db, new URL('../migrations', import.meta.url));
const plans = createPlanService(db, null);
const request = planRequestSchema.parse({ timeframe: 'daily', meals: { dinner: true } });
const body = { ...generatePlan({ request, startDate: '2027-01-04', seed: 1 }), request };

afterAll(async () => {
  await db.destroy();
  await storage.stop();
});

/** Runs after the next statement, and so between a plan's header and its content. */
const interject = (change) => db.once('query', () => void change.then());

test('a plan that is edited while it is read comes whole from one revision', async () => {
  const id = await insertPlan(db, 1, body);
  const edited = {
    revision: 2,
    name: 'Edited',
    content: JSON.stringify({ ...body.content, totalCost: 1 }),
  };
  interject(db('plans').where({ id }).update(edited));

  expect(await plans.requirePlan(1, id)).toMatchObject({
    revision: 2,
    name: 'Edited',
    totalCost: 1,
  });
});

test('a plan that is deleted while the history is read leaves the others', async () => {
  const [kept, deleted] = [await insertPlan(db, 2, body), await insertPlan(db, 2, body)];
  // A new allergy makes the history look into each plan.
  await rememberPreferences(db, 2, { ...request, allergies: ['sesame'] });
  interject(db('plans').where({ id: deleted }).update({ deleted_at: new Date() }));

  expect((await plans.history(2)).plans).toMatchObject([{ id: kept }]);
});
