import { loadCatalogue, readIngredientLine, toRecipeLines } from '@larder/food';
import {
  adoptRegenerated,
  editPlan,
  findAllergyConflicts,
  generatePlan,
  regenerationOf,
} from '@larder/planning';
import { mealsBySlot, planFor } from './plan-for.ts';

const threeDays = planFor({ timeframe: 'custom-3', leftovers: true });
const peanuts = { allergies: ['peanuts'], keepUnchecked: [] };

const edit = ({ basis }, change, choices) => editPlan({ basis, today: null, choices }, change);

function replan({ basis }, date, today = null) {
  const { request, keep } = regenerationOf({ basis, today }, date);
  const solved = generatePlan({ request, startDate: basis.startDate, seed: 2, ...keep });
  if (!solved.ok) throw new Error(solved.refusal.message);
  return adoptRegenerated({ basis, today }, solved.basis);
}

const keptSlotIds = (plan, date, today = null) =>
  regenerationOf({ basis: plan.basis, today }, date).keep.locked.map(
    ({ day, meal }) => `${day}-${meal}`,
  );

/** The catalogue has no arachis oil, which is made of peanuts, so the user confirmed canola oil in its place. */
const friedRice = {
  ...threeDays.basis.meals[0].recipe,
  ...toRecipeLines([
    readIngredientLine('3 cups brown rice', loadCatalogue()),
    readIngredientLine('2 tbsp arachis oil', loadCatalogue(), 'canola-oil'),
  ]),
  id: 'own-1',
  origin: 'own',
  name: 'Our Supper',
  description: '',
  tags: [],
  steps: ['Fry it.'],
  keeps: true,
};
const withFriedRice = edit(
  threeDays,
  { type: 'swap', slotId: '0-dinner', recipeId: friedRice.id },
  { ownRecipes: [friedRice] },
);

describe('replanning a plan that is under way', () => {
  test("keeps yesterday's meals and their leftovers, unlocked, and replaces the rest", () => {
    const plan = edit(threeDays, { type: 'lock', slotId: '0-lunch', locked: true });
    const [before, after] = [plan, replan(plan, '2027-01-05')].map(mealsBySlot);
    for (const slotId of ['0-breakfast', '0-lunch', '0-dinner', '1-lunch']) {
      expect(after[slotId]).toEqual(before[slotId]);
    }
    expect(after['1-dinner'].id).not.toBe(before['1-dinner'].id);
    expect(after['2-dinner'].id).not.toBe(before['2-dinner'].id);
  });

  test.each(['2027-01-03', '2027-01-04', '2027-01-07'])('on %s no meal is kept', (date) => {
    expect(keptSlotIds(threeDays, date)).toEqual([]);
  });

  test('with only past meals left, there is nothing to change', () => {
    const plan = planFor({ timeframe: 'custom-2', meals: { dinner: true, dinnerCount: 1 } });
    expect(() => keptSlotIds(plan, '2027-01-05')).toThrow(/no unlocked meal/);
  });

  test('a past dinner that a new allergy rules out is replaced, with its leftovers', () => {
    expect(keptSlotIds(withFriedRice, '2027-01-05')).toContain('0-dinner');
    const { content } = replan(withFriedRice, '2027-01-05', peanuts);
    expect(JSON.stringify(content.days)).not.toMatch(/peanut/i);
  });

  test('a past day over its share of the keto limit is noted, and does not stand in the way', () => {
    const keto = planFor({ timeframe: 'custom-2', dietaryRestrictions: ['keto'] });
    const small = { ...keto.basis.meals[0], day: 0, meal: 'lunch', batch: 0.25 };
    const meals = [
      { ...small, recipe: friedRice },
      ...keto.basis.meals.filter(({ day }) => day === 1),
    ];
    const basis = { ...keto.basis, meals, skipped: ['0-breakfast', '0-dinner'] };
    const { content } = replan({ basis }, '2027-01-05');
    expect(content.days[0].lunch.id).toBe(friedRice.id);
    expect(content.metadata.notes.join()).toMatch(/Monday .* over the keto limit/);
  });
});

test('a new allergy flags a food that only an ingredient line names, and its leftovers', () => {
  const message = 'Our Supper mentions arachis, which conflicts with your allergy "peanuts".';
  expect(findAllergyConflicts(withFriedRice.content, peanuts)).toEqual(
    expect.arrayContaining([
      { slotId: '0-dinner', message },
      { slotId: '1-lunch', message },
    ]),
  );
});

test("no food's name has a comma, which is where a line's preparation starts", () => {
  const names = [...loadCatalogue().values()].flatMap(({ name, piece }) => [
    name,
    piece?.one,
    piece?.many,
  ]);
  expect(names.filter((name) => name?.includes(','))).toEqual([]);
});
