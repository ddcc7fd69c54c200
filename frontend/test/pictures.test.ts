import { loadLibrary } from '@larder/food';
import { pictureFor } from '../src/components/picture-for.ts';

test.each([
  ['Salmon with Cucumber Salad', 'fish'],
  ['Chicken Noodle Soup', 'noodles'],
  ['Black Bean Soup', 'pot'],
  ['Something new', 'plate'],
])('"%s" is pictured as %s', (name, picture) => {
  expect(pictureFor(name)).toBe(picture);
});

test('no library recipe is shown as an empty plate', () => {
  const names = loadLibrary().map(({ name }) => name);
  expect(names.filter((name) => pictureFor(name) === 'plate')).toEqual([]);
});
