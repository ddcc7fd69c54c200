import * as fc from 'fast-check';
import {
  loadCatalogue,
  loadLibrary,
  MAX_DISTORTION,
  measureFoods,
  renderRecipe,
} from '../src/index.ts';
import { recipeOf } from './recipe-of.ts';

const catalogue = loadCatalogue();
const forPeople = (recipe, people: number, salt = 1) =>
  renderRecipe(recipe, { people, portion: 1, salt }, catalogue);

test('1 lb of beef for 4 is 1½ lb for 6, in the list and the steps, with the same nutrition', () => {
  const recipe = recipeOf(['1 lb ground-beef']);
  const forSix = forPeople(recipe, 6);
  expect(forSix.ingredients[0].text).toMatch(/^1½ lb /);
  expect(forSix.instructions[0]).toContain('1½ lb ground beef');
  expect(forSix.perServing.calories).toBeCloseTo(forPeople(recipe, 4).perServing.calories, 1);
});

test('⅓ cup of oats each is 1 cup for 3', () => {
  const recipe = recipeOf(['1/3 cup rolled-oats'], { servings: 1 });
  expect(forPeople(recipe, 3).ingredients[0].text).toMatch(/^1 cup /);
});

test('eggs and garlic cloves are whole, and the figures follow the rounded amount', () => {
  const { ingredients, perServing } = forPeople(recipeOf(['5 piece egg', '3 piece garlic']), 1);
  expect(ingredients.map(({ text }) => text)).toEqual(['1 large egg', '1 garlic clove']);
  expect(perServing.calories).toBeCloseTo(0.5 * 143 + 0.03 * 149);
});

test('2 tbsp of a sauce that is stored per cup has an eighth of its sodium', () => {
  const { gramsPerCup, per100g } = catalogue.get('soy-sauce')!;
  const { perServing } = forPeople(recipeOf(['2 tbsp soy-sauce'], { servings: 1 }), 1);
  expect(perServing.sodium / ((gramsPerCup! / 800) * per100g.sodium)).toBeCloseTo(1, 3);
});

test('an unknown unit is refused, never counted as nothing', () => {
  const steps = ['Cook {+soy-sauce}.'];
  expect(() => recipeOf(['1 tbsp soy-sauce'], { ingredients: ['1 glug soy-sauce'] })).toThrow(
    /unit/,
  );
  expect(() => recipeOf(['1 piece soy-sauce'], { steps })).toThrow(/not measured by the piece/);
});

test('salt can go to none with the steps following, except in baking', () => {
  const lines = ['2 cup flour', '1 tsp salt'];
  const steps = ['Stir {+flour}[ and {+salt}] together.'];
  const saltless = forPeople(recipeOf(lines, { steps }), 4, 0);
  expect(saltless.instructions).toEqual(['Stir 2 cups flour together.']);
  expect(saltless.ingredients).toHaveLength(1);
  expect(forPeople(recipeOf(lines, { steps, baking: true }), 4, 0).ingredients).toHaveLength(2);
});

test('the figures of any portion are those of the amounts that the cook reads', async () => {
  const portion = fc.double({ min: 0.3, max: 2.8, noNaN: true });
  const people = fc.integer({ min: 1, max: 100 });
  await fc.assert(
    fc.property(fc.constantFrom(...loadLibrary()), people, portion, (recipe, people, portion) => {
      const { ingredients, perServing } = renderRecipe(recipe, { people, portion }, catalogue);
      const { nutrition } = measureFoods(ingredients, catalogue);
      expect(nutrition.calories / people).toBeCloseTo(perServing.calories, 6);
      expect(nutrition.sodium / people).toBeCloseTo(perServing.sodium, 6);
      for (const { text } of ingredients) expect(text).toMatch(/^\d*[⅛¼⅓½⅔¾]? \D/);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test.each([
  ['1 3/4 cup strawberries', '½ cup strawberries'],
  ['7/8 cup white-rice', '¼ cup long-grain white rice'],
  ['1 1/4 cup peas-frozen', '⅓ cup frozen peas'],
  ['1 3/4 cup milk', '7 tbsp whole milk'],
])('a quarter of %s is %s: only what pours is counted out in spoons', (line, text) => {
  expect(forPeople(recipeOf([line]), 1).ingredients).toMatchObject([{ text }]);
});

test('two spoonfuls of rice may go into a soup, but are not boiled by themselves', () => {
  const lines = ['1/2 cup white-rice', '1 cup water', '4 piece carrot'];
  const soup = recipeOf(lines, { steps: ['Simmer {+white-rice} and {+carrot} in {+water}.'] });
  const side = recipeOf(lines, { steps: ['Boil {+white-rice} in {+water}.', 'Roast {+carrot}.'] });
  expect(forPeople(soup, 1).distortion).toBeLessThan(MAX_DISTORTION);
  expect(forPeople(side, 1).distortion).toBeGreaterThan(MAX_DISTORTION);
  expect(forPeople(side, 2).distortion).toBeLessThan(MAX_DISTORTION);
});
