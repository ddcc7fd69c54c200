import { loadCatalogue, loadLibrary, MEAL_TYPES } from '@larder/food';
import { assemblePlan, EditError, editPlan, findAlternatives, restorePlan } from '@larder/planning';
import * as fc from 'fast-check';
import { mealsBySlot, planFor } from './plan-for.ts';

const numRuns = process.env.VERIFY === '1' ? 20 : 1;
const everyMeal = { breakfast: true, lunch: true, dinner: true, snacks: true };

const HOUSEHOLDS = {
  'leftovers and an allergy': { leftovers: true, allergies: ['peanuts'] },
  'vegan, with a calorie goal': {
    dietaryRestrictions: ['vegan'],
    peopleCount: 1,
    meals: everyMeal,
    caloriePreference: { enabled: true, targetCalories: 1800 },
  },
  'keto with leftovers': { dietaryRestrictions: ['keto'], leftovers: true, peopleCount: 2 },
  'two trips, weekdays only, low sodium': {
    timeframe: 'custom-9',
    meals: { lunch: true, dinner: true, lunchCount: 5 },
    sodiumRestriction: { enabled: true, maxSodiumPerDay: 1500 },
  },
};
const today = { allergies: ['eggs'], keepUnchecked: [] };

function stepsFor(dayCount) {
  const slotId = fc
    .tuple(fc.nat(dayCount - 1), fc.constantFrom(...MEAL_TYPES, 'lunch', 'dinner'))
    .map((parts) => parts.join('-'));
  const recipeId = fc.constantFrom(...loadLibrary().map(({ id }) => id));
  const step = (type, fields) => fc.record({ type: fc.constant(type), slotId, ...fields });
  return fc.array(
    fc.oneof(
      step('swap', { recipeId }),
      step('suggested', { nth: fc.nat(2) }),
      step('move', { toSlotId: slotId }),
      step('skip'),
      step('lock', { locked: fc.boolean() }),
    ),
    { minLength: 12, maxLength: 12 },
  );
}

const holds = (meal, allergen) =>
  meal.ingredients.some(({ ingredientId }) =>
    loadCatalogue().get(ingredientId).allergens.includes(allergen),
  );
const cents = (dollars) => Math.round(dollars * 100);

function expectSound(before, after, edit) {
  const { content, basis, warnings } = after;
  const [was, is] = [mealsBySlot(before), mealsBySlot(after)];
  const stored = assemblePlan(JSON.parse(JSON.stringify(basis)));
  expect(JSON.stringify(stored.content)).toBe(JSON.stringify(content));

  const hard = ['allergy', 'diet', 'shelf-life', 'figures', 'missing-meal'];
  expect(stored.breaches.filter(({ code }) => hard.includes(code))).toEqual([]);
  const accepted = [
    ...assemblePlan(before.basis).breaches.map(({ message }) => message),
    ...warnings,
  ];
  for (const { severity, code, message } of stored.breaches) {
    if (severity === 'strict' || code === 'carbs') expect(accepted).toContain(message);
  }
  expect(content.groceryList.reduce((sum, item) => sum + cents(item.estimatedCost), 0)).toBe(
    cents(content.totalCost),
  );

  const named = [edit.slotId, edit.toSlotId];
  const linked = named.flatMap((id) => [was[id]?.leftoverFor, was[id]?.leftoverOf]);
  for (const slotId of new Set([...Object.keys(was), ...Object.keys(is)])) {
    const meal = is[slotId];
    if (meal?.leftoverOf) expect(is[meal.leftoverOf].leftoverFor).toBe(slotId);
    if (meal && meal.id !== was[slotId]?.id) expect(holds(meal, 'eggs')).toBe(false);
    if (linked.includes(slotId) && !named.includes(slotId)) expect(meal).toBeDefined();
    else if (!named.includes(slotId)) expect(meal).toEqual(was[slotId]);
  }
  if (edit.type === 'skip') expect(is[edit.slotId]).toBeUndefined();
  if (edit.type === 'swap') expect(is[edit.slotId].id).toBe(edit.recipeId);
  if (edit.type === 'move') {
    expect(named.map((id) => is[id]?.id)).toEqual(named.map((id) => was[id]?.id).reverse());
  }
  const undone = restorePlan({ basis, today: null }, before.basis);
  expect(undone.content.groceryList).toEqual(before.content.groceryList);
}

function takeSuggestion(plan, { slotId, nth }) {
  const editing = { basis: plan.basis, today };
  const offered = findAlternatives(editing, slotId)[nth];
  if (!offered) return undefined;
  const edit = { type: 'swap', slotId, recipeId: offered.meal.id };
  const edited = editPlan(editing, edit);
  expect(mealsBySlot(edited)[slotId]).toEqual(offered.meal);
  expect(edited.warnings).toEqual(offered.warnings);
  expect(cents(edited.content.totalCost)).toBe(
    cents(plan.content.totalCost) + cents(offered.costChange),
  );
  return { edit, edited };
}

function attempt(plan, edit) {
  try {
    return { edit, edited: editPlan({ basis: plan.basis, today }, edit) };
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    expect(['unsafe', 'nothing_to_change']).toContain(error.code);
    return undefined;
  }
}

test.each(Object.entries(HOUSEHOLDS))(
  'any sequence of edits keeps a plan safe and its figures right: %s',
  async (_name, fields) => {
    const start = planFor(fields);
    let made = 0;
    await fc.assert(
      fc.property(stepsFor(start.content.days.length), (steps) => {
        let plan = start;
        for (const step of steps) {
          const done = step.type === 'suggested' ? takeSuggestion(plan, step) : attempt(plan, step);
          if (!done) continue;
          expectSound(plan, done.edited, done.edit);
          plan = done.edited;
          made += 1;
        }
      }),
      { seed: 6, numRuns, endOnFailure: true },
    );
    expect(made).toBeGreaterThan(numRuns * 3);
  },
);
