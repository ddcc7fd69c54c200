import {
  adaptRecipe,
  lintRecipe,
  loadCatalogue,
  loadLibrary,
  renderRecipe,
  resolveRestrictions,
} from '../src/index.ts';
import { SUBSTITUTIONS } from '../src/substitutions/substitution.ts';
import { recipeOf } from './recipe-of.ts';

const catalogue = loadCatalogue();
const adapt = (recipe, input, lowSodium = false) =>
  adaptRecipe(recipe, resolveRestrictions(input, catalogue), { lowSodium });
const render = (recipe) => renderRecipe(recipe, { people: 4, portion: 1 }, catalogue);

test('every substitution names foods of the catalogue', () => {
  const ids = SUBSTITUTIONS.flatMap(({ from, to }) => [...from, to]);
  expect(ids.filter((id) => !catalogue.has(id))).toEqual([]);
});

test('the name, steps and ingredients follow a substitution', () => {
  const recipe = recipeOf(['8 oz penne', '1 cup milk'], {
    name: 'Creamy Penne',
    steps: ['Boil {+penne}, then stir {+milk} into the pasta.'],
  });
  const adapted = adapt(recipe, { diets: ['glutenFree', 'dairyFree'] })!;
  expect(adapted.name).toBe('Creamy Gluten-Free Penne');
  const { instructions, ingredients } = render(adapted);
  expect(instructions[0]).toMatch(
    /gluten-free penne, then stir 1 cup soy milk into the gluten-free pasta/,
  );
  expect(ingredients.map((food) => food.ingredientId)).toEqual(['penne-gluten-free', 'soy-milk']);
});

test('a substitute that is itself forbidden is passed over', () => {
  const adapted = adapt(recipeOf(['1 cup milk']), { allergies: ['milk', 'soy'] })!;
  expect(adapted.lines[0].ingredientId).toBe('rice-milk');
  expect(adapt(recipeOf(['4 piece egg']), { allergies: ['eggs'] })).toBeNull();
});

test('a sodium limit brings no-salt-added products, by name', () => {
  const recipe = recipeOf(['1 piece black-beans-canned']);
  expect(adapt(recipe, {})).toBe(recipe);
  expect(render(adapt(recipe, {}, true)).ingredients[0].text).toContain('no-salt-added');
});

test.each([
  { diets: ['vegan', 'glutenFree'] },
  { diets: ['dairyFree'], allergies: ['soy', 'nuts'] },
  { allergies: ['wheat', 'eggs', 'peanuts'] },
])('the whole library, adapted to %j, is safe and still sound', (input) => {
  const restrictions = resolveRestrictions(input, catalogue);
  const { forbiddenIds } = restrictions;
  const adapted = loadLibrary().flatMap(
    (recipe) => adaptRecipe(recipe, restrictions, { lowSodium: true }) ?? [],
  );
  expect(adapted.length).toBeGreaterThan(100);
  expect(
    adapted.flatMap(({ lines }) => lines).filter((line) => forbiddenIds.has(line.ingredientId)),
  ).toEqual([]);
  const problems = adapted.flatMap((recipe) =>
    lintRecipe(recipe, catalogue)
      .filter(({ code }) => code !== 'implausible-calories')
      .map(({ message }) => `${recipe.id}: ${message}`),
  );
  expect(problems).toEqual([]);
});
