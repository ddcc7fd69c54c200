import { CUISINES, DIETS, planRequestSchema } from '@larder/contracts';
import { generatePlan, requestedSlots, slotIdOf } from '@larder/planning';
import * as fc from 'fast-check';
import { ALLERGY_LABELS, bentRules, brokenRules, listFaults } from './audit.ts';
import { mealsOf } from './plans.ts';

const numRuns = process.env.VERIFY === '1' ? 150 : 10;

const between = (min, max) => fc.noBias(fc.integer({ min, max }));
const sometimes = (arbitrary, otherwise) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(otherwise), weight: 2 });
const often = fc.constantFrom(true, true, false);
const count = sometimes(fc.constantFrom(1, 3, 5), undefined);

const inputs = fc.record({
  seed: between(0, 2 ** 31 - 1),
  startDate: between(1, 7).map((day) => `2027-03-1${day}`),
  pantryGrams: sometimes(fc.record({ 'white-rice': between(1, 3000), egg: between(50, 900) }), {}),
  request: fc
    .record({
      timeframe: fc
        .oneof(between(1, 7), between(1, 7), between(1, 7), between(8, 30))
        .map((days) => `custom-${days}`),
      peopleCount: fc.oneof(between(1, 2), between(1, 8), between(1, 8), between(9, 100)),
      budget: fc.oneof(between(10, 200), between(100, 900), between(900, 5000)),
      meals: fc.record({
        breakfast: often,
        lunch: often,
        dinner: often,
        snacks: fc.boolean(),
        lunchCount: count,
        snacksCount: count,
      }),
      dietaryRestrictions: fc.subarray([...DIETS], { maxLength: 2 }),
      allergies: fc.subarray(Object.keys(ALLERGY_LABELS), { maxLength: 4 }),
      dislikes: sometimes(fc.subarray(['mushrooms', 'cabbage', 'onions', 'rice']), []),
      preferredCuisines: fc.subarray([...CUISINES], { maxLength: 2 }),
      caloriePreference: fc.record({ enabled: fc.boolean(), targetCalories: between(1000, 3500) }),
      sodiumRestriction: fc.record({ enabled: fc.boolean(), maxSodiumPerDay: between(500, 3000) }),
      maxMinutes: sometimes(between(5, 60), undefined),
      leftovers: sometimes(fc.constant(true), false),
      buyStaples: sometimes(fc.constant(true), false),
    })
    .filter((fields) => planRequestSchema.safeParse(fields).success)
    .map((fields) => planRequestSchema.parse(fields)),
});

function expectHarmless({ change }, { caloriePreference }) {
  expect(change).not.toHaveProperty('allergies');
  expect(change).not.toHaveProperty('dietaryRestrictions');
  expect((change.caloriePreference ?? caloriePreference).targetCalories).toBeGreaterThanOrEqual(
    caloriePreference.targetCalories,
  );
}

test('a request gets a plan that keeps the rules, an honest overage, or a named conflict', async () => {
  const property = fc.property(inputs, (input) => {
    const { request, startDate } = input;
    const result = generatePlan(input);
    const waysOut = result.ok ? result.content.metadata.waysOut : result.refusal.waysOut;
    for (const way of waysOut) expectHarmless(way, request);
    const follow = ({ change }) =>
      generatePlan({ ...input, request: planRequestSchema.parse({ ...request, ...change }) });

    if (!result.ok) {
      expect(result.refusal.message).toMatch(/^No (\w+ recipe fits|plan keeps every day) /);
      for (const way of waysOut) expect(follow(way).ok).toBe(true);
      return;
    }
    const { notes, overBudgetBy } = result.content.metadata;
    expect(mealsOf(result).map(({ slotId }) => slotId)).toEqual(
      requestedSlots(request, startDate).map(slotIdOf),
    );
    expect([...brokenRules(result), ...listFaults(result)]).toEqual([]);
    if (notes.length === 0) expect(bentRules(result)).toEqual([]);
    if (overBudgetBy === 0) expect(waysOut).toEqual([]);
    for (const way of waysOut) {
      expect([way.label, follow(way).content.metadata.overBudgetBy]).toEqual([way.label, 0]);
    }
  });
  await fc.assert(property, { seed: 2027, numRuns, endOnFailure: true });
});
