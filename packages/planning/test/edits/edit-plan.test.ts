import { isUsableOnDay, loadCatalogue, loadLibrary } from '@larder/food';
import {
  editPlan,
  findAlternatives,
  regenerationOf,
  restorePlan,
  reusePlan,
} from '@larder/planning';
import { mealsBySlot, planFor } from './plan-for.ts';

const threeDays = planFor({ timeframe: 'custom-3', leftovers: true, dislikes: ['olives'] });
const dinners = planFor({ meals: { dinner: true, dinnerCount: 5 } });
const noSupplies = { pantryGrams: {}, prices: [] };
const allergicTo = (...allergies) => ({ allergies, keepUnchecked: [] });

const edit = ({ basis }, change, more = {}) => editPlan({ basis, today: null, ...more }, change);
const refusal = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

const ownRecipe = (ingredientId) => ({
  id: 'own-1',
  origin: 'own',
  name: 'Our Supper',
  description: '',
  meals: ['dinner'],
  cuisine: null,
  servings: 4,
  minutes: 20,
  keeps: true,
  baking: false,
  tags: [],
  lines: [
    { key: 'rice', ingredientId: 'brown-rice', amount: 600, unit: 'g' },
    { key: 'other', ingredientId, amount: 100, unit: 'g' },
  ],
  steps: ['Cook it.'],
});
const swapIn = (plan, slotId, recipe, more = {}) =>
  edit(
    plan,
    { type: 'swap', slotId, recipeId: recipe.id },
    { choices: { ownRecipes: [recipe] }, ...more },
  );
const foodWhere = (test) => [...loadCatalogue().values()].find(test).id;
const supper = ownRecipe('egg');

describe('leftovers', () => {
  const before = mealsBySlot(threeDays);
  const expectSamePlate = (meal, slotId) => {
    expect(meal).toMatchObject({ id: before[slotId].id, leftoverOf: null, leftoverFor: null });
    expect(meal.nutrition.calories / before[slotId].nutrition.calories).toBeCloseTo(1, 0.6);
  };

  test('skipping either half leaves the other, cooked for itself', () => {
    expect(before['1-lunch'].leftoverOf).toBe('0-dinner');
    const skipping = (slotId) => mealsBySlot(edit(threeDays, { type: 'skip', slotId }));
    expectSamePlate(skipping('0-dinner')['1-lunch'], '1-lunch');
    expectSamePlate(skipping('1-lunch')['0-dinner'], '0-dinner');
  });

  test('a new dinner feeds the lunch only if it keeps', () => {
    const after = (recipe) => mealsBySlot(swapIn(threeDays, '0-dinner', recipe))['1-lunch'];
    expect(after(supper)).toMatchObject({ id: supper.id, leftoverOf: '0-dinner' });
    expectSamePlate(after({ ...supper, keeps: false }), '1-lunch');
  });

  test('dinners that trade places take their leftovers along', () => {
    const move = { type: 'move', slotId: '0-dinner', toSlotId: '1-dinner' };
    expect(mealsBySlot(edit(threeDays, move))['2-lunch']).toMatchObject({
      id: before['0-dinner'].id,
      leftoverOf: '1-dinner',
    });
  });

  test('locking the lunch locks its dinner', () => {
    const locked = edit(threeDays, { type: 'lock', slotId: '1-lunch', locked: true });
    expect(mealsBySlot(locked)['0-dinner'].locked).toBe(true);
  });
});

describe('what is refused', () => {
  test('a food past its shelf life, whether swapped in or moved', () => {
    const fresh = ownRecipe(foodWhere((food) => food.packages[0] && !isUsableOnDay(food, 6)));
    expect(() => swapIn(dinners, '6-dinner', fresh)).toThrow(refusal('unsafe', /shelf life/));
    const move = { type: 'move', slotId: '0-dinner', toSlotId: '6-dinner' };
    expect(() => edit(swapIn(dinners, '0-dinner', fresh), move)).toThrow(
      refusal('unsafe', /shelf life/),
    );
  });

  test('too much carbohydrate on keto, but never a skip', () => {
    const keto = planFor({ timeframe: 'daily', dietaryRestrictions: ['keto'] });
    expect(() => swapIn(keto, '0-dinner', supper)).toThrow(refusal('unsafe', /keto limit/));
    const emptied = ['0-dinner', '0-breakfast', '0-lunch'].reduce(
      (plan, slotId) => edit(plan, { type: 'skip', slotId }),
      keto,
    );
    expect(emptied.content).toMatchObject({ totalCost: 0, groceryList: [] });
    expect(findAlternatives({ basis: emptied.basis, today: null }, '0-dinner')).toHaveLength(3);
  });

  test.each([
    ['in a step', { steps: ['Serve with peanuts.'] }],
    ['in a preparation', { lines: [{ ...supper.lines[0], preparation: 'fried in peanut oil' }] }],
  ])('an allergen that a recipe only names %s', (_where, fields) => {
    expect(() =>
      swapIn(dinners, '0-dinner', { ...supper, ...fields }, { today: allergicTo('peanuts') }),
    ).toThrow(refusal('unsafe', /peanut/));
  });

  test('a recipe with a line that is not understood', () => {
    expect(() => swapIn(dinners, '0-dinner', { ...supper, unmatchedLines: ['a glug'] })).toThrow(
      refusal('incomplete_recipe'),
    );
  });

  test('keeping, reusing or bringing back a meal after its allergy is declared', () => {
    const withEgg = swapIn(dinners, '0-dinner', supper);
    const today = allergicTo('eggs');
    const unsafe = refusal('unsafe', /Our Supper contains .*"eggs"/);
    const lock = { type: 'lock', slotId: '0-dinner', locked: true };
    expect(() => edit(withEgg, lock, { today })).toThrow(unsafe);
    expect(() => regenerationOf({ basis: edit(withEgg, lock).basis, today })).toThrow(unsafe);
    expect(() => reusePlan({ basis: withEgg.basis, today }, '2027-02-01', noSupplies)).toThrow(
      refusal('unsafe', /"eggs"/),
    );
    const skipped = edit(withEgg, { type: 'skip', slotId: '0-dinner' }, { today });
    expect(() => restorePlan({ basis: skipped.basis, today }, withEgg.basis)).toThrow(unsafe);

    // The same recipe, once with the allergen and once with something else in its place.
    const eggless = swapIn(withEgg, '0-dinner', ownRecipe('onion'), { today });
    expect(() => restorePlan({ basis: eggless.basis, today }, withEgg.basis)).toThrow(unsafe);
  });
});

test('a dislike is a warning, and is not raised again by the next edit', () => {
  const disliked = swapIn(threeDays, '2-dinner', { ...supper, steps: ['Top with olives.'] });
  expect(disliked.warnings.join()).toContain('dislike "olives"');
  expect(edit(disliked, { type: 'skip', slotId: '0-breakfast' }).warnings.join()).not.toContain(
    'olives',
  );
});

test('alternatives leave out "never again", and favour a favourite', () => {
  const offered = (choices) =>
    findAlternatives({ basis: dinners.basis, today: null, choices }, '0-dinner').map(
      ({ meal }) => meal.id,
    );
  const usual = offered({});
  expect(new Set([...usual, mealsBySlot(dinners)['0-dinner'].id]).size).toBe(4);
  expect(offered({ neverAgainIds: usual }).filter((id) => usual.includes(id))).toEqual([]);
  expect(offered({ favoriteIds: [usual[2]] }).indexOf(usual[2])).toBeLessThan(2);
  expect(offered({ neverAgainIds: loadLibrary().map(({ id }) => id) })).toEqual([]);
});

test('weekday dinners reused from a Saturday keep their order, and miss no meal', () => {
  const reused = reusePlan({ basis: dinners.basis, today: null }, '2028-02-26', noSupplies);
  expect(mealsBySlot(reused)).toEqual(mealsBySlot(dinners));
  expect(reused.content.days[3]).toMatchObject({ day: 'Tuesday', date: '2028-02-29' });
  expect(reused.content.metadata.notes).toEqual(dinners.content.metadata.notes);
});
