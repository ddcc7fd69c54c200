import { bodyOf, makePlan, newSubscriber, startStack, type Stack } from '../../testing/index.ts';
import type { Figure } from '../figure.ts';
import { formatMs, medianTimesMs } from '../timing.ts';
import { measureOwnRecipes } from './own-recipes.ts';

const PAGES = { history: '/api/meal-plans', favourites: '/api/favorites' };

/** Every plan is a whole week, and every one is a favourite. */
async function userWithPlans(stack: Stack, count: number) {
  const { id, api } = await newSubscriber(stack);
  await makePlan(api, { seed: 1 });
  await stack.sql(
    `insert into planner.plans (user_id, name, description, request, outline, content, basis)
     select user_id, name, description, request, outline, content, basis
     from planner.plans, generate_series(2, $2) where user_id = $1`,
    [id, count],
  );
  await stack.sql(
    `insert into catalog.favorite_plans (user_id, plan_id)
     select user_id, id from planner.plans where user_id = $1 order by id`,
    [id],
  );
  return api;
}

async function measure(stack: Stack) {
  const few = await userWithPlans(stack, 10);
  const many = await userWithPlans(stack, 1000);
  const figures: Figure[] = [];
  for (const [page, path] of Object.entries(PAGES)) {
    const ms = await medianTimesMs(
      { few: () => bodyOf(few.get(path)), many: () => bodyOf(many.get(path)) },
      { rounds: 200, warmUps: 50 },
    );
    figures.push({
      name: `The ${page} page's call with 1,000 plans, through the gateway`,
      measured: `${formatMs(ms.many)} (${(ms.many / ms.few).toFixed(2)} times)`,
      baseline: `${formatMs(ms.few)} with 10`,
      target: 'at most twice the time',
      met: ms.many <= 2 * ms.few,
    });
  }
  return [...figures, await measureOwnRecipes(stack)];
}

export async function run(): Promise<Figure[]> {
  const stack = await startStack();
  return measure(stack).finally(stack.stop);
}
