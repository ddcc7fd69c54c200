import {
  CUISINES,
  findNearDuplicates,
  lintRecipe,
  loadCatalogue,
  loadLibrary,
  MEAL_TYPES,
  renderRecipe,
} from '../src/index.ts';
import { recipeOf } from './recipe-of.ts';

const catalogue = loadCatalogue();
const library = loadLibrary();

describe('the library', () => {
  test('has at least 450 recipes, over every meal and cuisine', () => {
    expect(library.length).toBeGreaterThanOrEqual(450);
    for (const meal of MEAL_TYPES) {
      expect(library.filter(({ meals }) => meals.includes(meal)).length).toBeGreaterThan(40);
    }
    for (const cuisine of CUISINES) {
      expect(library.filter((recipe) => recipe.cuisine === cuisine).length).toBeGreaterThan(40);
    }
  });

  test('passes the linter', () => {
    const problems = library.flatMap((recipe) =>
      lintRecipe(recipe, catalogue).map(({ message }) => `${recipe.id}: ${message}`),
    );
    expect(problems).toEqual([]);
  });

  test('has no near-duplicates', () => {
    expect(findNearDuplicates(library, catalogue)).toEqual([]);
  });

  test('reads cleanly at any scale, and names no salt once it is left out', () => {
    const faults = library.flatMap((recipe) =>
      [1, 3, 100].flatMap((people) => {
        const salt = people === 3 && !recipe.baking ? 0 : 1;
        const scale = { people, portion: 1.1, salt };
        const { ingredients, instructions } = renderRecipe(recipe, scale, catalogue);
        const texts = [...ingredients.map(({ text }) => text), ...instructions];
        const fault = salt
          ? /[{}[\]]|(?<![(\d])\d+\.\d{2}|NaN|,,| and\./
          : /\bsalt\b(?!-)|,,| and\./i;
        return texts.filter((text) => fault.test(text)).map((text) => `${recipe.id}: ${text}`);
      }),
    );
    expect(faults).toEqual([]);
  });
});

describe('the linter', () => {
  const SOUND = ['2 cup lentils', '4 cup water', '2 tbsp olive-oil'];
  const simmer = 'Simmer {+lentils} in {+water} with {+olive-oil}.';
  const codesOf = (lines: string[], fields?: object) =>
    lintRecipe(recipeOf(lines, fields), catalogue).map(({ code }) => code);

  test('passes a sound recipe', () => {
    expect(codesOf(SOUND, { steps: [simmer] })).toEqual([]);
  });

  test.each([
    ['unused-ingredient', ['Simmer {+lentils} in {+water}.']],
    ['unlisted-food', [simmer, 'Scatter with chopped peanuts.']],
    ['frozen-amount', [simmer, 'Ladle out 2 cups and mash it.']],
    ['frozen-amount', [simmer, 'Shape into 8 patties.']],
    ['vague-wording', [simmer, 'Season to taste.']],
    ['uncountable-method', [simmer, 'Deep-fry until golden.']],
    ['implausible-time', [simmer, 'Rest for 2 hours.']],
    ['salt-not-removable', [simmer, 'Add salt.']],
  ])('finds %s', (code, steps) => {
    expect(codesOf(SOUND, { steps })).toContain(code);
  });

  test('lets a step name a part of an ingredient', () => {
    const steps = [simmer, 'Fry {+egg}, and break the yolks over the top.'];
    expect(codesOf([...SOUND, '4 piece egg'], { steps })).toEqual([]);
  });

  test('finds absurd amounts, and meat with no safe temperature', () => {
    expect(codesOf([...SOUND, '5000 g salt'])).toContain('implausible-amount');
    expect(codesOf(['1 cup spinach'])).toContain('implausible-calories');
    expect(codesOf([...SOUND, '1 lb chicken-breast'])).toContain('missing-safe-temperature');
  });

  test('finds a recipe that was only renamed', () => {
    const copy = { ...library[0], id: 'copy', name: 'Something Else' };
    expect(findNearDuplicates([library[0], library[1], copy], catalogue)).toEqual([
      [library[0].id, 'copy'],
    ]);
  });
});
