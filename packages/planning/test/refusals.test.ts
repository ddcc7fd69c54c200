import { generatePlan } from '@larder/planning';
import { bentRules, brokenRules, expectFaultless, listFaults } from './audit.ts';
import { inputOf, planOf, sodiumLimit } from './plans.ts';

const refusalOf = (fields) => generatePlan(inputOf(fields)).refusal;

test('a budget that is too low gets a plan that keeps the rules, its overage and ways out that work', () => {
  const request = { timeframe: 'custom-3', budget: 32, buyStaples: true };
  const plan = planOf(request);
  const { overBudgetBy, waysOut, notes } = plan.content.metadata;
  expect([...brokenRules(plan), ...bentRules(plan), ...listFaults(plan), ...notes]).toEqual([]);
  expect(overBudgetBy).toBeGreaterThan(0);
  expect(waysOut.length).toBeGreaterThan(1);
  expect(waysOut[0].label).toMatch(/^Raise the budget to \$\d+$/);
  for (const { change } of waysOut) expectFaultless(planOf({ ...request, ...change }, { seed: 2 }));
});

test('a meal that no recipe fits is named, with ways out that work', () => {
  const request = { timeframe: 'daily', maxMinutes: 5, allergies: ['peanuts'] };
  const { code, message, waysOut } = refusalOf(request);
  expect(code).toBe('cannot_be_met');
  expect(message).toMatch(/^No \w+ recipe fits your allergies and a time limit of 5 minutes\.$/);
  expect(waysOut[0].label).toMatch(/^Allow up to \d+ minutes/);
  for (const { change } of waysOut)
    expect(brokenRules(planOf({ ...request, ...change }))).toEqual([]);
});

test('limits that no plan can keep together are named, with ways out that work', () => {
  const request = {
    timeframe: 'daily',
    dietaryRestrictions: ['keto'],
    maxMinutes: 10,
    sodiumRestriction: sodiumLimit(500),
  };
  const { message, waysOut } = refusalOf(request);
  expect(message).toMatch(
    /^No plan keeps every day under 500 mg of sodium .*, given a keto diet and a time limit of 10/,
  );
  expect(waysOut.length).toBeGreaterThan(0);
  for (const { change } of waysOut)
    expect(brokenRules(planOf({ ...request, ...change }))).toEqual([]);
});

test('variety bends when too few recipes qualify, and the plan says so', () => {
  const plan = planOf({ meals: { dinner: true }, maxMinutes: 10, budget: 500 });
  expect(brokenRules(plan)).toEqual([]);
  expect(plan.content.metadata.notes.join(' ')).toMatch(/is dinner \d times in 7 days/);
});

test('a tag that is not understood is refused, until the user keeps it as a word', () => {
  const request = { timeframe: 'daily', allergies: ['zorblax'] };
  expect(refusalOf(request)).toMatchObject({
    code: 'not_understood',
    readings: [{ tag: 'zorblax' }],
  });
  const { content } = planOf({ ...request, keepUnchecked: ['zorblax'] });
  expect(content.metadata.allergyReadings).toMatchObject([{ status: 'unchecked' }]);
});
