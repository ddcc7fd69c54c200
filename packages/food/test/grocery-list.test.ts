import * as fc from 'fast-check';
import { buildGroceryList, loadCatalogue, loadLibrary, renderRecipe } from '../src/index.ts';
import { recipeOf } from './recipe-of.ts';

const catalogue = loadCatalogue();
const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);

const cook = (recipe, day: number, index: number, people = 4) => ({
  id: `meal-${index}`,
  day,
  ingredients: renderRecipe(recipe, { people, portion: 1 }, catalogue).ingredients,
});

/** The list for meals of one line each, given as [day, line]. */
function listOf(meals: [number, string][], shopping = {}, prices = catalogue) {
  const cooked = meals.map(([day, line], index) => cook(recipeOf([line]), day, index));
  return buildGroceryList(cooked, prices, shopping);
}

describe('merging', () => {
  test('three dinners with an onion each need 3 onions, on one line', () => {
    const { items } = listOf([0, 1, 2].map((day) => [day, '1 piece onion']));
    expect(items).toMatchObject([{ needed: expect.stringMatching(/^3 .*onions$/) }]);
    expect(items[0].mealIds).toHaveLength(3);
  });

  test('3 and 5 cloves of garlic are 8', () => {
    const { items } = listOf([
      [0, '3 piece garlic'],
      [1, '5 piece garlic'],
    ]);
    expect(items).toMatchObject([{ needed: '8 garlic cloves' }]);
  });

  test('a count and a weight of potatoes meet by the weight of a potato', () => {
    const { piece, edibleShare } = catalogue.get('potato')!;
    const { items } = listOf([
      [0, '2 piece potato'],
      [1, '500 g potato'],
    ]);
    expect(items).toHaveLength(1);
    expect(items[0].grams).toBeCloseTo(2 * piece!.edibleGrams + 500 * edibleShare, 1);
  });

  test('a cup and 250 g of flour are 375 g, priced once', () => {
    const { items } = listOf([
      [0, '1 cup flour'],
      [1, '250 g flour'],
    ]);
    expect(items).toMatchObject([{ grams: 375, packages: 1 }]);
  });

  test.each([
    [4, 6],
    [6, 4],
  ])('%i eggs and then %i are 10, and one dozen to buy', (first, second) => {
    const { items } = listOf([
      [0, `${first} piece egg`],
      [3, `${second} piece egg`],
    ]);
    expect(items).toMatchObject([{ needed: '10 large eggs', quantity: '1 × dozen' }]);
  });
});

describe('the checkout', () => {
  test('100 g from a 1 kg bag at $2.00 is $0.20 used, and $2.00 to pay', () => {
    const flour = catalogue.get('flour')!;
    const bag = { ...flour.packages[0], netGrams: 1000, edibleGrams: 1000, cents: 200 };
    const prices = new Map(catalogue).set('flour', {
      ...flour,
      packages: [bag],
      centsPerGram: 0.2,
    });
    const recipe = recipeOf(['100 g flour'], { servings: 1 });
    expect(renderRecipe(recipe, { people: 1, portion: 1 }, prices).usedCents).toBeCloseTo(20);
    expect(listOf([[0, '100 g flour']], {}, prices).totalCents).toBe(200);
  });

  test('a staple costs the share used, or the whole jar with buyStaples', () => {
    const jar = catalogue.get('cumin')!.packages[0].cents;
    const share = listOf([[0, '1 tsp cumin']]);
    expect(share.totalCents).toBeLessThan(jar / 10);
    expect(share.totalCents + share.staplesExtraCents).toBe(jar);
    expect(listOf([[0, '1 tsp cumin']], { buyStaples: true }).totalCents).toBe(jar);
  });

  test('what the pantry holds stays on the list, at no cost', () => {
    const { items } = listOf([[0, '1 cup flour']], { pantryGrams: { flour: 500 } });
    expect(items).toMatchObject([{ quantity: 'You have this', packages: 0, costCents: 0 }]);
  });

  test('a later trip uses what is left and still good, and buys what is not', () => {
    const secondTrip = (line: string) =>
      listOf([
        [0, line],
        [13, line],
      ]).items[1];
    expect(secondTrip('1 cup white-rice')).toMatchObject({ trip: 2, packages: 0 });
    expect(secondTrip('1 cup romaine')).toMatchObject({ trip: 2, packages: 1 });
  });

  test('raw chicken for the sixth day is frozen, and thawed the day before', () => {
    const { items, thaws, breaches } = listOf([[5, '1 lb chicken-breast']]);
    expect(items[0].freeze).toBe('Freeze what you need for day 6.');
    expect(thaws).toMatchObject([{ thawDay: 4, useDay: 5 }]);
    expect(breaches).toEqual([]);
  });

  test('food that neither keeps nor freezes is reported past its day', () => {
    const { id } = [...catalogue.values()].find(
      ({ shelfLife }) => !shelfLife.freezable && shelfLife.unopenedDays < 6,
    )!;
    expect(listOf([[6, `4 oz ${id}`]]).breaches).toMatchObject([{ ingredientId: id, day: 6 }]);
  });
});

test('any list covers exactly what its meals use, whatever their order', async () => {
  const meal = fc.tuple(fc.constantFrom(...loadLibrary()), fc.nat(29));
  await fc.assert(
    fc.property(
      fc.array(meal, { maxLength: 40 }),
      fc.integer({ min: 1, max: 9 }),
      (drawn, people) => {
        const meals = drawn.map(([recipe, day], index) => cook(recipe, day, index, people));
        const { items, totalCents } = buildGroceryList(meals, catalogue);
        const used = Map.groupBy(
          meals.flatMap(({ ingredients }) => ingredients),
          (food) => food.ingredientId,
        );
        used.delete('water');
        const listed = Map.groupBy(items, ({ ingredientId }) => ingredientId);
        expect([...listed.keys()].sort()).toEqual([...used.keys()].sort());
        for (const [id, lines] of listed) {
          const grams = sum(used.get(id)!.map((food) => food.grams));
          expect(sum(lines.map((line) => line.grams))).toBeCloseTo(grams, 4);
          expect(sum(lines.map((line) => line.packages * line.packageGrams))).toBeGreaterThan(
            grams - 0.01,
          );
        }
        expect(totalCents).toBe(sum(items.map(({ costCents }) => costCents)));
        expect(buildGroceryList(meals.toReversed(), catalogue).totalCents).toBe(totalCents);
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});
