import { loadCatalogue, readIngredientLine } from '@larder/food';

const read = (text, confirmedId) => readIngredientLine(text, loadCatalogue(), confirmedId);

test.each([
  '1 lb chicken breast, marinated in 2 tbsp soy sauce',
  '1 lb chicken breast (tossed with 2 tbsp soy sauce)',
  '1 lb chicken breast, dipped in 2 beaten eggs',
  '1 tbsp cornstarch, stirred into ¼ cup milk',
  '1 cup spinach (+ 2 eggs)',
])('"%s" holds a second food, and is not counted', (text) => {
  expect(read(text)).toMatchObject({
    status: 'unknown-food',
    note: expect.stringContaining('Only one food'),
  });
});

test('an added food that the catalogue lacks is asked about, and stays in the text', () => {
  const text = '1 cup brown rice (cooked in 1 tbsp walnut oil)';
  expect(read(text).status).toBe('doubtful');
  expect(read(text, 'brown-rice').preparation).toBe('cooked in walnut oil');
});

test.each([
  '1 cup raisins, soaked in 1 cup warm water',
  '1 lb salmon, cut into 4 steaks',
  '2 potatoes (peeled and cut into 8 chips)',
  '1 can pineapple (in 100% juice)',
  '1 cup sugar (plus 1 tbsp for the top)',
  '2 tbsp butter (or 1 tbsp butter and 1 tbsp olive oil)',
])('"%s" is one food', (text) => {
  expect(read(text).status).toBe('matched');
});
