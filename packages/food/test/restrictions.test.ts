import * as fc from 'fast-check';
import {
  ALLERGENS,
  findRecipeConflicts,
  loadCatalogue,
  MAX_TAG_LENGTH,
  readTag,
  resolveRestrictions,
} from '../src/index.ts';
import { recipeOf } from './recipe-of.ts';

const catalogue = loadCatalogue();
const restrict = (input) => resolveRestrictions(input, catalogue);
const forbiddenBy = (tag: string) => restrict({ allergies: [tag] }).forbiddenIds;
const passes = (recipe, input) => findRecipeConflicts(recipe, restrict(input)).length === 0;

describe('allergies as people type them', () => {
  test.each([
    ['peanuts', ['PEANUT', ' Peanuts ', 'groundnut', 'penuts', 'severe peanut allergy', 'maní']],
    ['eggs', ['egg', 'Ｅｇｇｓ', 'egg-free', 'no eggs!', 'huevos', 'eggs\u00a0']],
    ['milk', ['dairy', 'casein', 'lactose intolerant', 'cow’s milk', 'whey', 'leche']],
    ['shellfish', ['shell fish', 'shelfish', 'lobster', 'prawns', 'mariscos']],
    ['soy', ['soya', 'soybeans', 'tofu']],
    ['gluten', ['celiac', 'coeliac disease', 'gluten-free']],
    ['wheat', ['spelt', 'trigo']],
    ['nuts', ['allergic to nuts', 'tree nuts & peanuts', 'nueces']],
    ['eggs, milk', ['milk and eggs', 'dairy/egg', 'eggs; milk']],
  ])('%s has other names', (plain, others) => {
    for (const tag of others) {
      expect(readTag(tag, 'allergy', catalogue)).toMatchObject({ tag, status: 'understood' });
      expect([tag, forbiddenBy(tag)]).toEqual([tag, forbiddenBy(plain)]);
    }
  });

  test.each(ALLERGENS)('"%s" rules out every food that holds it', (allergen) => {
    const forbidden = forbiddenBy(allergen);
    const holding = [...catalogue.values()].filter(({ allergens }) => allergens.includes(allergen));
    expect(holding.length).toBeGreaterThan(0);
    expect(holding.filter(({ id }) => !forbidden.has(id))).toEqual([]);
  });

  test.each([
    ['egg', ['mayonnaise', 'egg-noodles'], ['eggplant']],
    ['nuts', ['pesto', 'peanut-butter'], ['nutmeg', 'butternut-squash', 'water-chestnuts']],
    ['milk', ['butter', 'ghee'], ['soy-milk', 'peanut-butter', 'coconut-milk-canned']],
    ['wheat', ['soy-sauce', 'couscous'], ['buckwheat-groats', 'spaghetti-gluten-free']],
    ['seafood', ['shrimp', 'cod', 'worcestershire-sauce'], ['chicken-breast']],
    ['nightshades', ['potato', 'paprika', 'ketchup'], ['sweet-potato', 'black-pepper']],
    ['legumes', ['lentils', 'tofu', 'peanuts'], ['white-rice']],
    ['citrus', ['lime', 'orange-juice'], ['apple']],
    ['alpha-gal', ['bacon', 'ground-lamb', 'cheddar'], ['chicken-breast']],
    ['pear', ['pear'], ['peas-frozen']],
    ['chick', ['chicken-breast', 'chickpeas-canned'], ['lentils']],
    ['sunflower', ['sunflower-seeds', 'sunflower-butter'], ['cauliflower']],
    ['vegan', ['honey', 'egg'], ['tofu']],
  ])('"%s" rules out %j and leaves %j', (tag, out, left) => {
    const { forbiddenIds, unknown } = restrict({ allergies: [tag] });
    expect(unknown).toEqual([]);
    expect([...out, ...left].filter((id) => forbiddenIds.has(id))).toEqual(out);
  });

  test('a dislike rules out the food, and not its allergen family', () => {
    const { forbiddenIds } = restrict({ dislikes: ['salmon'] });
    expect([forbiddenIds.has('salmon-canned'), forbiddenIds.has('cod')]).toEqual([true, false]);
  });

  test.each(['xyzzy', '🥜', 'peanuts and xyzzy', '???', 'egg '.repeat(MAX_TAG_LENGTH)])(
    'a tag that is not wholly understood is never ignored (%#)',
    (tag) => {
      expect(restrict({ allergies: [tag] }).unknown).toMatchObject([{ tag }]);
    },
  );

  test('a kept tag is matched as a word, and shown as unchecked', () => {
    const input = { allergies: ['Xyzzy'], keptTags: ['xyzzy'] };
    expect(restrict(input)).toMatchObject({ unknown: [], allergies: [{ status: 'unchecked' }] });
    expect(passes(recipeOf(['1 cup lentils'], { name: 'Xyzzy Stew' }), input)).toBe(false);
    expect(passes(recipeOf(['1 cup lentils']), input)).toBe(true);
  });

  test('any text is read, and whatever surrounds "peanuts" they stay ruled out', async () => {
    const noise = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 20 }),
      fc.constantFrom('__proto__', 'constructor', 'not', 'except', '(', 'free'),
    );
    await fc.assert(
      fc.property(noise, noise, (before, after) => {
        expect(forbiddenBy(`${before}, peanuts, ${after}`).has('peanut-butter')).toBe(true);
      }),
      { seed: 3, numRuns: 200 },
    );
  });
});

describe('recipes', () => {
  const EIGHT = [
    'white-rice',
    'lentils',
    'onion',
    'carrot',
    'celery',
    'spinach',
    'water',
    'peas-frozen',
  ].map((id) => `1 cup ${id}`);
  const peanutFree = { allergies: ['Peanuts'] };

  test('one ingredient of nine is enough', () => {
    expect(passes(recipeOf(EIGHT), peanutFree)).toBe(true);
    expect(passes(recipeOf([...EIGHT, '1 tsp peanut-oil']), peanutFree)).toBe(false);
  });

  test.each([
    { name: 'Satay Bowl' },
    { description: 'Lovely with a few crushed peanuts.' },
    { steps: ['Fry in peanut oil.'] },
    { tags: ['groundnut'] },
  ])('so is naming the food in %j', (fields) => {
    expect(passes(recipeOf(EIGHT, fields), peanutFree)).toBe(false);
  });

  test('text is matched by the longest whole name', () => {
    const recipe = recipeOf(['1 cup soy-milk', '8 oz penne-gluten-free', '1 piece eggplant'], {
      name: 'Gluten-Free Pasta with Eggplant and Soy Milk',
    });
    expect(passes(recipe, { allergies: ['milk', 'egg'], diets: ['glutenFree', 'vegan'] })).toBe(
      true,
    );
  });

  test('of honey, gelatin, fish sauce and eggplant, a vegan gets the eggplant', () => {
    const recipes = [
      recipeOf(['1 tbsp honey']),
      recipeOf(['1 cup water'], { steps: ['Soften the gelatin in {+water}.'] }),
      recipeOf(['1 tbsp fish-sauce']),
      recipeOf(['1 piece eggplant']),
    ];
    expect(recipes.map((recipe) => passes(recipe, { diets: ['vegan'] }))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test.each([
    ['vegetarian', ['parmesan', 'anchovies', 'worcestershire-sauce', 'chicken-broth']],
    ['glutenFree', ['pearl-barley', 'rye-bread', 'rolled-oats', 'soy-sauce']],
  ])('%s rules out %j', (diet, ids) => {
    const { forbiddenIds } = restrict({ diets: [diet] });
    expect(ids.filter((id) => !forbiddenIds.has(id))).toEqual([]);
  });
});
