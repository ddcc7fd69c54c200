import { expectFaultless } from './audit.ts';
import { dinnerIdsOf, planOf, sodiumLimit } from './plans.ts';

const seeds = (usual: number, full: number) =>
  Array.from({ length: process.env.VERIFY === '1' ? full : usual }, (_, seed) => seed);

test.each(seeds(4, 100))("the form's defaults fit $150 with no note, seed %i", (seed) => {
  const plan = planOf({ allergies: ['Peanuts', 'Shellfish'] }, { seed });
  expectFaultless(plan);
  expect(plan.content.totalCost).toBeLessThanOrEqual(150);
});

test.each(seeds(1, 20))('one person on 1,500 mg of sodium gets a week for $60, seed %i', (seed) => {
  const request = { peopleCount: 1, budget: 60, sodiumRestriction: sodiumLimit(1500) };
  expectFaultless(planOf(request, { seed }));
});

test.each(seeds(1, 10))(
  'a vegan couple gets 30 days with no dinner twice in 14, seed %i',
  (seed) => {
    const request = { peopleCount: 2, budget: 500, timeframe: 'monthly' };
    const plan = planOf({ ...request, dietaryRestrictions: ['vegan'] }, { seed });
    expectFaultless(plan);
    const dinners = dinnerIdsOf(plan);
    for (let day = 0; day <= 16; day++) expect(new Set(dinners.slice(day, day + 14)).size).toBe(14);
    expect(new Set(plan.content.groceryList.map(({ trip }) => trip))).toEqual(
      new Set([1, 2, 3, 4, 5]),
    );
  },
);
