import { milesBetween } from '../src/geography.ts';
import { tidyStoreName } from '../src/loading/tidy.ts';
import { measurementsOf } from '../src/ordering/line-items.ts';
import { findRetailer } from '../src/ordering/retailer-match.ts';

test('a degree of latitude is 69.1 miles', () => {
  expect(
    milesBetween({ latitude: 40, longitude: -100 }, { latitude: 41, longitude: -100 }),
  ).toBeCloseTo(69.1, 1);
});

test.each([
  ['FOOD 4 LESS 377', 'Food 4 Less'],
  ['Target Store T-0228', 'Target'],
  ["GELSON'S MARKET 108", "Gelson's Market"],
  ['VONS  1638', 'Vons'],
  ['99 Ranch Market # 2', '99 Ranch Market'],
  ['Market 32', 'Market 32'],
  ['H-E-B 591', 'H-E-B'],
  ['LA BODEGA INC 1', 'La Bodega'],
  ['ShopRite', 'ShopRite'],
])('tidies %s', (raw, tidy) => {
  expect(tidyStoreName(raw)).toBe(tidy);
});

test.each([
  ['Ralphs Grocery Company', 'Ralphs'],
  ['Walmart Supercenter', 'Walmart'],
  ['Smart and Final', 'Smart & Final'],
  ["Ralph's Meat Market", undefined],
  ['El Market', undefined],
])('matches %s to the chain %s', (store, chain) => {
  const retailers = ['Ralphs', 'Walmart', 'Smart & Final', 'El Super'].map((name) => ({
    key: name,
    name,
  }));
  expect(findRetailer(retailers, store)?.name).toBe(chain);
});

test.each([
  [3, '15 oz can', ['45 ounce', '3 can']],
  [2, '5 lb bag', ['10 pound', '2 package']],
  [1, 'half gallon', ['0.5 gallon', '1 package']],
  [4, 'each', ['4 each']],
  [2, 'dozen', ['2 package']],
])('orders %d × %s', (packages, packageLabel, expected) => {
  expect(
    measurementsOf({ packages, packageLabel }).map(({ quantity, unit }) => `${quantity} ${unit}`),
  ).toEqual(expected);
});
