import { loadCatalogue, readIngredientLine } from '@larder/food';

const catalogue = loadCatalogue();
const read = (text, confirmedId) => readIngredientLine(text, catalogue, confirmedId);

test.each([
  '1 cup flour (see note 2, almond works)',
  '1 cup flour (not almond)',
  '1 cup flour, almond works too',
  '1 cup flour - almond works too',
  '1 cup flour—almond works too',
  '1 cup flour for the almond topping',
  '1 cup flour [almond works too]',
  '1 cup flour (see note (2) almond)',
])('"%s" stays wheat flour, and is asked about', (text) => {
  expect(read(text)).toMatchObject({ status: 'doubtful', ingredientId: 'flour' });
});

test('the food of the remark is offered, and counts once it is chosen', () => {
  const text = '1 cup flour (see note 2, almond works)';
  expect(read(text).note).toContain('almond flour');
  expect(read(text).candidates[1].ingredientId).toBe('almond-flour');
  for (const ingredientId of ['flour', 'almond-flour']) {
    expect(read(text, ingredientId)).toMatchObject({ status: 'matched', ingredientId, note: null });
  }
});

test('a remark still narrows a food down to a kind with the same allergens', () => {
  expect(read('1 cup milk (2%)')).toMatchObject({
    status: 'matched',
    ingredientId: 'milk-2-percent',
  });
});

test.each(['flour', 'milk', 'butter', 'soy sauce', 'spaghetti', 'yogurt', 'oil', 'broth'])(
  'naming any other food beside "%s" never changes its allergens unasked',
  (food) => {
    const allergensOf = ({ ingredientId }) => catalogue.get(ingredientId).allergens;
    const expected = allergensOf(read(`4 oz ${food}`))
      .toSorted()
      .join();
    const changed = [...catalogue.values()]
      .filter(({ name }) => name.includes(food))
      .map(({ name }) => read(`4 oz ${food} (I have used ${name})`))
      .filter((line) => line.status === 'matched')
      .filter((line) => allergensOf(line).toSorted().join() !== expected);
    expect(changed).toEqual([]);
  },
);
