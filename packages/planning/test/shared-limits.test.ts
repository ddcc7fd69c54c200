import { CUISINES, PLAN_LIMITS } from '@larder/contracts';
import * as food from '@larder/food';

// Neither package imports the other.
test('the API and the food package agree on the cuisines and on the longest tag', () => {
  expect(food.CUISINES).toEqual(CUISINES);
  expect(food.MAX_TAG_LENGTH).toBe(PLAN_LIMITS.tagLength);
});
