import { planRequestSchema } from '@larder/contracts';
import { loadCatalogue, loadLibrary, renderRecipe } from '@larder/food';
import { RECIPE_FAULTS } from '@larder/tools/stand-ins/model/faults.ts';
import { readFileSync } from 'node:fs';
import { verifyReply } from '../src/writing/replies/verify-reply.ts';

const PROMPT = new URL('../src/writing/prompts/recipe-writer.txt', import.meta.url);
const EXAMPLE = JSON.parse(readFileSync(PROMPT, 'utf8').trim().split('\n').at(-1));
const CALORIES = { breakfast: 500, lunch: 700, dinner: 800, snack: 200 };

function verify(reply, { request = {}, meal = 'dinner', targets = {}, ...task } = {}) {
  return verifyReply({
    text: typeof reply === 'string' ? reply : JSON.stringify(reply),
    brief: {
      meal,
      targets: {
        calories: CALORIES[meal],
        sodiumMg: 900,
        sodiumIsLimit: false,
        carbs: null,
        ...targets,
      },
    },
    request: planRequestSchema.parse(request),
    others: [],
    taken: [],
    ...task,
  });
}

const codeOf = (...args) => verify(...args).objections?.[0].code ?? 'accepted';
const line = (id, amount, unit) => ({ id, amount, unit, prep: '' });
const adding = (lines, step) => ({
  ...EXAMPLE,
  ingredients: [...EXAMPLE.ingredients, ...lines],
  steps: [...EXAMPLE.steps, step],
});

function shown(reply, salt = 1) {
  const { recipe, objections } = verify(reply);
  expect(objections).toBeUndefined();
  return renderRecipe(recipe, { people: recipe.servings, portion: 1, salt }, loadCatalogue());
}

test("the prompt's own example is accepted", () => {
  expect(verify(EXAMPLE).recipe).toMatchObject({ origin: 'ai', servings: 4, minutes: 40 });
});

test("the library's recipes, written as replies, are nearly all accepted", () => {
  const codes = loadLibrary()
    .filter(({ lines }) => lines.every(({ key }) => !key.includes('#')))
    .map(({ lines, steps, servings, meals: [meal], ...recipe }) =>
      codeOf(
        {
          ...recipe,
          ingredients: lines.map(({ key, amount, unit }) =>
            line(key, (amount * 4) / servings, unit),
          ),
          steps: steps.map((step) => step.replace(/[[\]]/g, '')),
        },
        { meal },
      ),
    );
  expect(codes.filter((code) => code === 'accepted').length / codes.length).toBeGreaterThan(0.95);
});

describe('repairs', () => {
  test.each([
    ['a code fence', (json) => `Here it is:\n\`\`\`json\n${json}\n\`\`\``],
    ['thinking', (json) => `<think>{maybe rice}</think>${json}`],
    [
      'misspelt ids',
      (json) => json.replaceAll('olive-oil', 'Olive Oil').replace('"onion"', '"onions"'),
    ],
    [
      'unit names',
      (json) => json.replaceAll('"tbsp"', '"Tablespoons"').replaceAll('"cup"', '"cups"'),
    ],
    ['amounts as text', (json) => json.replace(':1.75', ':"1 3/4"').replace(':0.75', ':"3/4"')],
    ['numbered, bold steps', (json) => json.replace('"Heat half', '"1. **Heat** half')],
    ['an article before an amount', (json) => json.replace('soften {', 'soften the {')],
    ['a food in plain words', (json) => json.replace('{+onion}', 'the onions')],
    ['an amount stated twice', (json) => json.replace('the {red-bell', '{+red-bell')],
  ])('%s gives the same recipe as a clean reply', (_, spoil) => {
    expect(shown(spoil(JSON.stringify(EXAMPLE)))).toEqual(shown(EXAMPLE));
  });

  test('garlic given as "3" and as "5" is 8 cloves', () => {
    const reply = adding(
      [line('garlic', '3', 'cloves'), line('garlic', '5', 'piece')],
      'Add {+garlic}.',
    );
    expect(shown(reply).ingredients.at(-1).text).toMatch(/^8 garlic cloves/);
  });

  test.each(['water', 'water#sauce'])('a second use, listed as %s, keeps its own amount', (key) => {
    const { instructions } = shown(adding([line(key, 1, 'cup')], `Loosen with {+${key}}.`));
    expect(instructions[2]).toMatch(/3.*cups water/);
    expect(instructions.at(-1)).toBe('Loosen with 1 cup water.');
  });

  test.each([
    ['Stir. Season with {+salt}. Add {+cumin}.', 'Stir. Add 1 tsp cumin.'],
    ['Add {+cumin} and {+salt}.', 'Add 1 tsp cumin.'],
    ['Season with {+salt} and {+cumin}.', 'Season with 1 tsp cumin.'],
    ['Add {+cumin}, {+salt} and the {onion}.', 'Add 1 tsp cumin and the onion.'],
    ['Add {+cumin}. Season the {onion} with salt.', 'Add 1 tsp cumin.'],
  ])('"%s" still reads when its salt is left out', (step, saltless) => {
    const reply = adding([line('cumin', 1, 'tsp')], step);
    reply.steps = reply.steps.map((text, nth) =>
      nth === 2 ? text.replace(' Season with {+salt}.', '') : text,
    );
    expect(shown(reply, 0).instructions.at(-1)).toBe(saltless);
    expect(shown(reply).instructions.at(-1)).toContain('salt');
  });

  test('servings are counted from the calories, and minutes from the steps', () => {
    const doubled = EXAMPLE.ingredients.map((food) => ({ ...food, amount: food.amount * 2 }));
    expect(verify({ ...EXAMPLE, ingredients: doubled, minutes: 10 }).recipe).toMatchObject({
      servings: 6,
      minutes: 30,
    });
  });

  test('a tag that is not on the list is dropped', () => {
    expect(verify({ ...EXAMPLE, tags: ['peanuts', 'quick'] }).recipe.tags).toEqual(['quick']);
  });
});

describe('refusals', () => {
  test.each([
    ['allergen-in-step', 'forbidden-food'],
    ['allergen-in-name', 'forbidden-food'],
    ['allergen-in-description', 'forbidden-food'],
    ['allergen-in-prep', 'forbidden-food'],
    ['allergen-listed', 'forbidden-food'],
    ['allergen-disguised', 'markup'],
    ['unknown-id', 'unknown-ingredient'],
    ['five-kilos-of-salt', 'implausible-amount'],
    ['negative-amount', 'invalid-shape'],
    ['hidden-wait', 'too-slow'],
    ['false-claim', 'claim'],
    ['markup', 'unknown-placeholder'],
    ['control-characters', 'markup'],
    ['wrong-shape', 'invalid-shape'],
  ])('%s is refused as %s', (fault, code) => {
    const request = { allergies: ['nuts', 'peanuts', 'sesame'], maxMinutes: 60 };
    expect(codeOf(RECIPE_FAULTS[fault](EXAMPLE), { request })).toBe(code);
  });

  test.each(['<b>Rice</b>', 'Rice from www.example.org', '=SUM(A1)', 'Rice {onion}', 'Rice\u202e'])(
    'the name %j is not plain text',
    (name) => expect(codeOf({ ...EXAMPLE, name })).toBe('markup'),
  );

  test.each(['', 'null', '{"name":', '[]'])('%j is not a reply', (text) => {
    expect(codeOf(text)).toBe('invalid-json');
  });

  test('a recipe far over its carbohydrate or sodium is sent back', () => {
    expect(codeOf(EXAMPLE, { targets: { carbs: { grams: 20, net: true } } })).toBe('off-brief');
    expect(codeOf(EXAMPLE, { targets: { sodiumMg: 100, sodiumIsLimit: true } })).toBe('off-brief');
  });

  test('a dish is not written twice, nor after "never again"', () => {
    const { recipe } = verify(EXAMPLE);
    expect(codeOf({ ...EXAMPLE, name: 'Spanish Rice' }, { others: [recipe] })).toBe('duplicate');
    expect(codeOf({ ...EXAMPLE, minutes: 45 }, { taken: [recipe.id] })).toBe('duplicate');
  });
});
