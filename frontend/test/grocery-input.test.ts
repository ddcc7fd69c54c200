import { findFoods } from '../src/features/grocery/find-foods.ts';
import { needOf } from '../src/features/grocery/trip.ts';
import { readTypedNumber, readTypedPrice } from '../src/features/grocery/typed-number.ts';

test.each([
  ['3.49', 3.49],
  [' $ 3.49 ', 3.49],
  ['3,49', 3.49],
  ['3.49$', 3.49],
  ['.99', 0.99],
  ['99¢', 0.99],
  ['3.', 3],
  ['0', 0],
  ['1,000', 1000],
  ['1,000.50', 1000.5],
])('reads the price "%s"', (text, dollars) => {
  expect(readTypedPrice(text)).toBe(dollars);
});

test.each([
  ['1 1/2', 1.5],
  ['1½', 1.5],
  ['¾', 0.75],
  ['0,250', 0.25],
])('reads the amount "%s"', (text, amount) => {
  expect(readTypedNumber(text)).toBe(amount);
});

// On a shelf, "2/5" is two for five dollars.
test.each(['', 'cheap', '-1', '1/0', '2/5', '1,2,3', '3 49', '2 for 5', '1.2.3'])(
  'refuses the price "%s"',
  (text) => {
    expect(readTypedPrice(text)).toBeUndefined();
  },
);

test.each([
  ['EGGS', 'Eggs'],
  ['egg', 'Eggs'],
  ['jalapenos', 'Jalapeños'],
  ['tomato', 'Tomatoes'],
  [' oil, olive', 'Olive oil'],
  ['blueberry', 'Blueberries'],
])('finds "%s" first', (text, name) => {
  const names = [
    'Eggplant',
    'Eggs',
    'Jalapeños',
    'Tomato paste',
    'Tomatoes',
    'Olive oil',
    'Blueberries',
  ];
  expect(
    findFoods(
      names.map((name) => ({ name })),
      text,
    )[0],
  ).toEqual({ name });
});

test.each([
  ['2', 'each', '2 zucchini', undefined],
  ['2', 'each', '1½ zucchini', 'need 1½ zucchini'],
  ['You have this', 'each', '2 zucchini', 'need 2 zucchini'],
  ['3 × 15 oz can', '15 oz can', '2½ cans (15 oz) black beans', 'need 2½ cans (15 oz)'],
])('beside "%s" (%s), the need for "%s" is told once', (quantity, packageLabel, needed, note) => {
  expect(needOf({ quantity, packageLabel, needed })).toBe(note);
});
