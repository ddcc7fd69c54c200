import { randomUUID } from 'node:crypto';
import { bodyOf, makePlan, newSubscriber, sharedStack } from '@larder/tools/testing';

const stack = await sharedStack();
const { api } = await newSubscriber(stack);

test("replanning leaves the days that have passed in the household's time zone", async () => {
  // Fourteen hours ahead of UTC, and a plan long enough to outlast a midnight during the test.
  const timeZone = 'Pacific/Kiritimati';
  const startDate = new Date(Date.now() - 86_400_000).toLocaleDateString('en-CA', { timeZone });
  const plan = await makePlan(api, { timeframe: 'custom-3', budget: 400, startDate, timeZone });
  const again = await bodyOf(api.post(`/api/meal-plans/${plan.id}/regenerate`, { revision: 1 }));

  const mealsOf = ({ breakfast, lunch, dinner }) => [breakfast, lunch, dinner];
  expect(mealsOf(again.days[0])).toEqual(mealsOf(plan.days[0]));
  expect(again.days[2]).not.toEqual(plan.days[2]);
});

test("a deleted recipe that is saved again from a plan has the cook's own steps", async () => {
  const steps = ['Simmer the rice in 4 cups water.'];
  const lines = [{ text: '2 cups rice' }];
  const { id, dbId, name } = await bodyOf(
    api.post('/api/own-recipes', { name: 'Our Rice', servings: 4, minutes: 20, lines, steps }),
  );
  const plan = await makePlan(api, { timeframe: 'daily' });
  const edit = { type: 'swap', slotId: '0-dinner', recipeId: id };
  await bodyOf(api.post(`/api/meal-plans/${plan.id}/edits`, { revision: 1, edit, confirm: true }));
  await bodyOf(api.delete(`/api/own-recipes/${dbId}`));

  const saved = await bodyOf(api.post('/api/recipes', { id, name, planId: plan.id }));
  expect(saved.draft.steps).toEqual(steps);
});

test('a list remembers its last 1,000 removed items, and no more', async () => {
  const { id } = await makePlan(api, { timeframe: 'daily' });
  const change = (changes) => bodyOf(api.patch(`/api/meal-plans/${id}/list`, changes));
  const newItem = () => ({ id: `own:${randomUUID()}`, trip: 1, text: 'Soap' });
  const kept = newItem();
  await change({ addItems: [kept] });
  let addItems;
  for (let round = 0; round < 6; round++) {
    addItems = Array.from({ length: 200 }, newItem);
    await change({ addItems, removeItemIds: addItems.map((item) => item.id) });
  }

  expect((await change({ addItems })).ownItems).toMatchObject([kept]);
  expect(
    await stack.sql('select count(*)::int from planner.own_items where plan_id = $1', [id]),
  ).toEqual([{ count: 1001 }]);
});
