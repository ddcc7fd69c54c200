import {
  buildGroceryList,
  loadCatalogue,
  loadLibrary,
  measureFoods,
  readIngredientLine,
  renderRecipe,
  toRecipeLines,
} from '@larder/food';

const catalogue = loadCatalogue();
const read = (text, confirmedId) => readIngredientLine(text, catalogue, confirmedId);

test.each([
  ['1 T sugar', 'sugar', 1, 'tbsp'],
  ['1 t salt', 'salt', 1, 'tsp'],
  ['1 tbs soy sauce ($0.10)', 'soy-sauce', 1, 'tbsp'],
  ['2 heaping Tbsp. cocoa', 'cocoa-powder', 2, 'tbsp'],
  ['• 1½ cups all-purpose flour (190 g)', 'flour', 1.5, 'cup'],
  ['1 1⁄2 cups sugar', 'sugar', 1.5, 'cup'],
  ['1-1/2 cups sugar', 'sugar', 1.5, 'cup'],
  ['one and a half cups sugar', 'sugar', 1.5, 'cup'],
  ['1 cup plus 2 tablespoons flour', 'flour', 18, 'tbsp'],
  ['1 lb 4 oz ground beef', 'ground-beef', 20, 'oz'],
  ['200g/7oz spaghetti', 'spaghetti', 200, 'g'],
  ['1,5 kg potatoes', 'potato', 1500, 'g'],
  ['1,000 g potatoes', 'potato', 1000, 'g'],
  ['250 ml whole milk', 'milk', 1, 'cup'],
  ['8 fl oz 2% milk', 'milk-2-percent', 1, 'cup'],
  ['3-4 carrots', 'carrot', 4, 'piece'],
  ['3 to 4 cloves garlic', 'garlic', 4, 'piece'],
  ['1 1/2 – 2 lbs pork shoulder', 'pork-shoulder', 2, 'lb'],
  ['half an onion', 'onion', 0.5, 'piece'],
  ['Onion - 1 large', 'onion', 1, 'piece'],
  ['Garlic - 3-4 cloves (minced)', 'garlic', 4, 'piece'],
  ['butter (2 tbsp)', 'butter', 2, 'tbsp'],
  ['1/2 stick (4 tbsp) unsalted butter', 'butter-unsalted', 0.25, 'cup'],
  ['Juice of two lemons', 'lemon', 2, 'piece'],
  ['3 egg whites', 'egg-whites', 6, 'tbsp'],
  ['8 (6-inch) corn tortillas', 'corn-tortillas', 8, 'piece'],
  ['4 salmon fillets (about 6 oz each)', 'salmon', 24, 'oz'],
  ['2 chicken breasts (about 1 lb)', 'chicken-breast', 1, 'lb'],
  ['6 bone-in, skin-on chicken thighs', 'chicken-thighs-bone-in', 6, 'piece'],
  ['2 x 400g tins chickpeas, drained', 'chickpeas-canned', 2, 'piece'],
  ['3 16-ounce cans low-sodium red kidney beans', 'kidney-beans-canned-no-salt', 3, 'piece'],
  ['3 cups cooked rice', 'white-rice', 1, 'cup'],
  ['2 cups shredded rotisserie chicken', 'chicken-breast', 13, 'oz'],
  ['1 lb chicken', 'chicken-breast', 1, 'lb'],
  ['4 slices bread', 'white-bread', 4, 'piece'],
  ['1 cup plain nonfat yogurt', 'yogurt-low-fat', 1, 'cup'],
  ['1 can (20 oz) pineapple tidbits in 100% juice', 'pineapple-canned', 1, 'piece'],
  ['1/2 can (about 8 oz) kidney beans', 'kidney-beans-canned', 0.5, 'piece'],
  ['1 cup peas', 'peas-frozen', 1, 'cup'],
  ['1/2 cup half-and-half', 'half-and-half', 0.5, 'cup'],
  ['1 red pepper', 'red-bell-pepper', 1, 'piece'],
  ['1/4 tsp red pepper', 'cayenne', 0.25, 'tsp'],
  ['1 tsp mustard', 'yellow-mustard', 1, 'tsp'],
  ['1 tsp ginger', 'ground-ginger', 1, 'tsp'],
  ['1 tsp grated ginger', 'ginger', 1, 'tsp'],
  ['4 cups chicken or vegetable stock', 'chicken-broth', 4, 'cup'],
  ['2 tbsp butter or olive oil', 'butter', 2, 'tbsp'],
  ['2 tbsp walnut or vegetable oil', 'vegetable-oil', 2, 'tbsp'],
  ['2 tbsp peanut or vegetable oil', 'peanut-oil', 2, 'tbsp'],
  ['1 tbsp groundnut oil', 'peanut-oil', 1, 'tbsp'],
  ['1 tbsp oil', 'canola-oil', 1, 'tbsp'],
  ['1 stick margarine', 'margarine', 0.5, 'cup'],
  ['1 tbsp vegan margarine', 'vegan-butter', 1, 'tbsp'],
  ['1 can (14 oz) sweetened condensed milk', 'condensed-milk', 1, 'piece'],
  ['1 can diced tomatoes with their juice', 'diced-tomatoes-canned', 1, 'piece'],
  ['1 can tomatoes with juice', 'diced-tomatoes-canned', 1, 'piece'],
  ['2 cups tomato juice', 'tomato-juice', 2, 'cup'],
  ['2 cups low-sodium tomato juice', 'tomato-juice-no-salt', 2, 'cup'],
  ['1 can tuna, in water', 'tuna-canned', 1, 'piece'],
  ['2 lg eggs', 'egg', 2, 'piece'],
  ['a couple of carrots', 'carrot', 2, 'piece'],
  ['2 rashers streaky bacon', 'bacon', 2, 'piece'],
  ['1-inch knob fresh ginger', 'ginger', 1, 'piece'],
  ["2 tbsp Hellmann's mayonnaise", 'mayonnaise', 2, 'tbsp'],
  ['2 tbsp Jif creamy peanut butter', 'peanut-butter', 2, 'tbsp'],
  ["1 tbsp Frank's RedHot sauce", 'hot-sauce', 1, 'tbsp'],
  ['1 English cucumber', 'cucumber', 1, 'piece'],
  ['1 lb Yukon Golds', 'yellow-potato', 1, 'lb'],
  ['1 tsp cumin powder', 'cumin', 1, 'tsp'],
  ['1 tsp bicarbonate of soda', 'baking-soda', 1, 'tsp'],
  ['1 lb ground beef (93/7)', 'ground-beef-lean', 1, 'lb'],
  ['500g lean beef mince', 'ground-beef-lean', 500, 'g'],
  ['2 cups shredded mozzarella', 'mozzarella', 2, 'cup'],
  ['1 cup light cream', 'half-and-half', 1, 'cup'],
  ['1 cup reduced-fat milk', 'milk-2-percent', 1, 'cup'],
  ['1 cup ground almonds', 'almond-flour', 1, 'cup'],
  ['1 tbsp granulated garlic', 'garlic-powder', 1, 'tbsp'],
  ['2 cups crushed tomatoes', 'crushed-tomatoes-canned', 2, 'cup'],
  ['2 cups chopped tomatoes', 'tomato', 2, 'cup'],
  ['1 cup fresh or frozen blueberries', 'blueberries', 1, 'cup'],
  ['1 cup canned black beans, low-sodium', 'black-beans-canned-no-salt', 1, 'cup'],
])('%s is %s', (text, ingredientId, amount, unit) => {
  expect(read(text)).toMatchObject({ status: 'matched', ingredientId, measure: { amount, unit } });
});

test.each([
  ['1 tbsp walnut oil', 'doubtful'],
  ['1 cup chocolate milk', 'doubtful'],
  ['1 cup diced peppers', 'doubtful'],
  ['1 cup French dressing', 'doubtful'],
  ['1/2 cup Jif Natural Honey', 'doubtful'],
  ['2 tbsp Skippy and honey', 'doubtful'],
  ["1/4 cup Hellmann's Olive Oil", 'doubtful'],
  ['1 cup Chobani Strawberry', 'doubtful'],
  ['2 tbsp Philadelphia chive', 'doubtful'],
  ['8 oz Barilla spinach', 'doubtful'],
  ['1/2 cup pasta water', 'doubtful'],
  ['1 cup jarred jalapeños', 'doubtful'],
  ['2 tsp Diamond Crystal kosher salt', 'doubtful'],
  ['1 cup gluten-free flour', 'doubtful'],
  ['1 cup dried apples', 'doubtful'],
  ['1 cup nonfat dry milk', 'doubtful'],
  ['1 cup canned mushrooms', 'doubtful'],
  ['2 cups instant rice', 'doubtful'],
  ['3 lb turkey breast', 'doubtful'],
  ['1 chicken, whole', 'unknown-unit'],
  ['2 cups brocoli', 'doubtful'],
  ['1 cup flour, eggs, milk', 'doubtful'],
  ['salt, to taste', 'doubtful'],
  ['Nonstick cooking spray', 'doubtful'],
  ['1 cup flour, 2 eggs', 'unknown-food'],
  ['2 cups marshmallows', 'unknown-food'],
  [`1 cup ${'very '.repeat(60)}cold water`, 'unknown-food'],
  ['a glug of olive oil', 'unknown-unit'],
  ['a handful of spinach', 'unknown-unit'],
  ['1 can carrots', 'unknown-unit'],
  ['chicken breast', 'no-amount'],
  [`0 salt ${'9'.repeat(40)} sticks`, 'no-amount'],
  ['0 cups sugar', 'no-amount'],
  ['1/0 cup sugar', 'no-amount'],
  ['9999 lb beef stew meat', 'no-amount'],
])('%s is %s, and is not counted', (text, status) => {
  expect(read(text).status).toBe(status);
  expect(toRecipeLines([read(text)])).toEqual({ lines: [], unmatchedLines: [text] });
});

test('confirming a food settles a doubt, but never an unknown unit', () => {
  expect(read('1 tbsp walnut oil', 'canola-oil')).toMatchObject({
    status: 'matched',
    preparation: 'written as “walnut oil”',
  });
  expect(read('a glug of soy sauce', 'soy-sauce').status).toBe('unknown-unit');
});

test('the cut is kept, and amounts that scaling would make wrong are not', () => {
  expect(read('3 cups thinly sliced apples, peeled (about 3 apples)').preparation).toBe(
    'thinly sliced, peeled',
  );
});

test('two tablespoons of a sauce have an eighth of the sodium of a cup', () => {
  const sodium = (text) => measureFoods([read(text)], catalogue).nutrition.sodium;
  expect(sodium('2 tbsp soy sauce')).toBeCloseTo(sodium('1 cup soy sauce') / 8, -1);
  expect(sodium('2 tbsp soy sauce')).toBeGreaterThan(1500);
});

const ownRecipe = (servings, ...texts) => ({
  ...loadLibrary()[0],
  origin: 'own',
  servings,
  ...toRecipeLines(texts.map((text) => read(text))),
});
const cookedFor = (people, recipe) => renderRecipe(recipe, { people, portion: 1 }, catalogue);

test.each([
  [3, ownRecipe(1, '⅓ cup oats'), '1 cup rolled oats'],
  [6, ownRecipe(4, '1 lb ground beef'), '1½ lb ground beef (80% lean)'],
  [4, ownRecipe(4, '3-4 carrots'), '4 carrots'],
])('a pasted line is scaled for %i', (people, recipe, text) => {
  expect(cookedFor(people, recipe).ingredients).toMatchObject([{ text }]);
});

describe('on the grocery list', () => {
  const shop = (...texts) =>
    buildGroceryList([{ id: 'a', day: 0, ingredients: texts.map((text) => read(text)) }], catalogue)
      .items;

  test('"1 tomato" and "3 Tomatoes" are 4 tomatoes', () => {
    expect(shop('1 tomato', '3 Tomatoes')).toMatchObject([{ ingredientId: 'tomato', grams: 492 }]);
  });

  test('a count, a volume and a weight add up by weight', () => {
    expect(shop('1 cup flour', '250 g flour')).toMatchObject([{ grams: 375 }]);
    expect(shop('2 potatoes', '500 g of potatoes')[0].grams).toBeCloseTo(426 + 405, -1);
  });

  test('2 ½ cans of 15 oz are 37.5 oz, so 3 cans', () => {
    const [line] = shop('2 ½ (15 oz) cans black beans');
    expect(line.packages).toBe(3);
    expect(line.grams / catalogue.get(line.ingredientId).edibleShare / 28.35).toBeCloseTo(37.5, 1);
  });

  test('a can of 15.5 oz is one can', () => {
    expect(shop('1 can (15.5 ounces) black beans')).toMatchObject([{ packages: 1 }]);
  });
});

test('a line as Larder prints it is never read back as another food or amount', () => {
  const printed = loadLibrary().flatMap((recipe) => cookedFor(4, recipe).ingredients);
  const misread = [...new Map(printed.map((line) => [line.ingredientId, line])).values()].filter(
    ({ text, ingredientId, grams }) => {
      const line = read(text);
      const isSame = line.ingredientId === ingredientId && Math.abs(line.grams / grams - 1) < 0.09;
      return line.status === 'matched' && !isSame;
    },
  );
  expect(misread).toEqual([]);
});
