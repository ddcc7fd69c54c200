import { splitRecipe } from '@larder/food';

const PLAIN = `Lentil Soup
Serves 4
Total time: 45 minutes

Ingredients
1 cup lentils
2 carrots, diced
½ tsp salt

Directions
1. Rinse the lentils.
2. Simmer everything for 30 minutes at 200°F.`;

const SOUP = {
  name: 'Lentil Soup',
  servings: 4,
  minutes: 45,
  ingredientLines: ['1 cup lentils', '2 carrots, diced', '½ tsp salt'],
  steps: ['Rinse the lentils.', 'Simmer everything for 30 minutes at 200°F.'],
};

test.each(
  Object.entries({
    'as written': PLAIN,
    'from Windows': `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}\r\n`,
    'with tabs and hard spaces': PLAIN.replaceAll(' ', '\u00A0').replace(/^/gm, '\t'),
    'without headings': PLAIN.replace(/Ingredients|Directions/g, ''),
    'without headings or numbers': PLAIN.replace(/Ingredients|Directions|\d\. /g, ''),
    'with wrapped steps': PLAIN.replace('everything ', 'everything\n'),
    'as Markdown': `# Lentil Soup\n**Serves:** 4-6 | **Total:** 45 min\n## Ingredients\n- 1 cup lentils\n- [ ] 2 carrots, diced\n* ½ tsp salt\n---\n## Method\n1) Rinse the lentils.\n2) Simmer everything for 30 minutes at 200°F.`,
    'from a blog': `Lentil Soup\nJump to Recipe\nA cozy soup that my family asks for all winter long.\nPrep Time\n15 mins\nCook Time\n30 mins\nServings\n4\n🥕 INGREDIENTS\n1x2x3x\nFor the soup:\n▢ 1 cup\nlentils\n▢ 2\ncarrots, diced\n▢ ½ tsp salt\nINSTRUCTIONS\nStep 1\nRinse the lentils.\nStep 2\nSimmer everything for 30 minutes at 200°F.\nNutrition Facts\n210 calories`,
    'as a message': `Lentil Soup (serves four)\nReady in 45 min\nYou'll need: 1 cup lentils, 2 carrots, diced, ½ tsp salt\nRinse the lentils.\nSimmer everything for 30 minutes at 200°F.`,
  }),
)('a recipe reads the same %s', (_, text) => {
  expect(splitRecipe(text)).toEqual(SOUP);
});

test.each([
  ['Salt and pepper to taste.', ['Salt to taste.', 'pepper to taste.']],
  ['1 tsp each cumin, paprika and salt', ['1 tsp cumin', '1 tsp paprika', '1 tsp salt']],
  ['2 eggs and 1 cup milk', ['2 eggs', '1 cup milk']],
  ['1 cup and 2 tbsp flour', ['1 cup and 2 tbsp flour']],
  ['1 can black beans, 15 oz', ['1 can black beans, 15 oz']],
  ['1 lb beef, 1 inch cubes', ['1 lb beef, 1 inch cubes']],
  ['For the garnish: chopped peanuts', ['chopped peanuts']],
])('%s is listed as %j', (line, expected) => {
  expect(splitRecipe(`Dish\nIngredients\n${line}`).ingredientLines).toEqual(expected);
});

test('no ingredient is lost for lack of an amount or a heading', () => {
  const text = `15 Minute Noodles\nSesame oil\n8 oz spaghetti\nBoil the noodles.\n2 tbsp peanut butter\nStir in the sauce.`;
  expect(splitRecipe(text)).toMatchObject({
    name: '15 Minute Noodles',
    ingredientLines: ['Sesame oil', '8 oz spaghetti', '2 tbsp peanut butter'],
    steps: ['Boil the noodles.', 'Stir in the sauce.'],
  });
});

test('steps that look like facts stay steps, and notes are kept', () => {
  const steps = ['Bake 20 minutes.', 'Cook 5 minutes more.', 'Serves well with rice 👩‍🍳.'];
  const text = `Phở\n1 egg\nSteps\n${steps.join('\n')}\nNotes\nAdd jalapeño.`;
  expect(splitRecipe(text)).toMatchObject({
    name: 'Phở',
    minutes: null,
    steps: [...steps, 'Note: Add jalapeño.'],
  });
});

test.each([
  ['Total Time: 1 hr 30 mins', { minutes: 90 }],
  ['Total time: 1 1/2 hours', { minutes: 90 }],
  ['Prep: 10 min | Cook: 20-25 min', { minutes: 35 }],
  ['Makes 12 muffins', { servings: 12 }],
  ['Yield: 2 cups', { servings: null }],
  ['Makes 2 loaves (16 servings)', { servings: 16 }],
])('%s gives %j', (line, facts) => {
  expect(splitRecipe(`Dish\n${line}\n1 egg`)).toMatchObject({
    ...facts,
    ingredientLines: ['1 egg'],
  });
});

test('text past a limit is refused with the limit', () => {
  expect(() => splitRecipe('x'.repeat(20_001))).toThrow('up to 20,000 characters');
  expect(() => splitRecipe('1 egg\n'.repeat(101))).toThrow('up to 100 ingredients');
});
