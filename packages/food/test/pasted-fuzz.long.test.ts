import { loadCatalogue, readIngredientLine, RecipeError, splitRecipe } from '@larder/food';
import * as fc from 'fast-check';

const catalogue = loadCatalogue();
const runs = { seed: 6, numRuns: process.env.VERIFY ? 10_000 : 300 };

const TOKENS =
  `1 2 0 12 1/2 1/0 0/0 ½ ⅓ 1.5 1,5 1e9 -1 99999999999999999999 - – to or and plus x of each a half
   cup tbsp T oz lb g ml can stick pinch inch % ( ) , ; : . / + & " • egg flour onion beans salt
   pepper oil cooked dried fresh constructor __proto__ Phở 🥕 Ingredients Steps Notes Serves Total`.split(
    /\s+/,
  );
const token = fc.oneof(
  { weight: 9, arbitrary: fc.constantFrom(...TOKENS) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 5 }) },
);
const textOf = (gaps, maxLength) =>
  fc
    .array(fc.tuple(token, fc.constantFrom(...gaps)), { maxLength, size: 'max' })
    .map((pairs) => pairs.flat().join(''));

function splitOrRefuse(text) {
  try {
    return splitRecipe(text);
  } catch (error) {
    if (!(error instanceof RecipeError)) throw error;
  }
}

test('any line is either counted with a real weight or explained', async () => {
  const confirmed = fc.option(fc.constantFrom(...catalogue.keys()), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.property(textOf([' ', ' ', ' ', ''], 9), confirmed, (text, confirmedId) => {
      const { status, grams, measure, note } = readIngredientLine(text, catalogue, confirmedId);
      if (status !== 'matched' && status !== 'doubtful') return note.length > 0;
      return grams > 0 && grams <= 50_000 && measure.amount > 0;
    }),
    runs,
  );
});

test('any text is split or refused', async () => {
  await fc.assert(
    fc.property(textOf([' ', ' ', '\n', ''], 60), (text) => {
      const { ingredientLines = [], steps = [] } = splitOrRefuse(text) ?? {};
      expect([...ingredientLines, ...steps]).not.toContain('');
    }),
    runs,
  );
});

// A pattern that backtracks without bound would run into the test's time limit.
test('the longest runs of one token come to an end', () => {
  for (const run of TOKENS.flatMap((each) => [each, `${each} `, `1 ${each}, `])) {
    const text = run.repeat(20_000).slice(0, 19_900);
    expect(splitOrRefuse(`Dish\nIngredients\n${text}`)?.name ?? 'Dish').toBe('Dish');
    expect(readIngredientLine(text.slice(0, 300), catalogue).text).toHaveLength(300);
  }
});
