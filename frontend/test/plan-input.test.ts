import {
  clockLabel,
  durationLabel,
  stepDurations,
} from '../src/features/plans/cook/step-durations.ts';
import { parseDollars } from '../src/features/preferences/parse-dollars.ts';

test.each([
  ['Simmer for 20 minutes, then cook for 10 minutes.', [1200, 600]],
  ['Bake at 350°F for 10 to 12 minutes.', [600]],
  ['Sear 3–4 min. a side', [180]],
  ['Roast for 1 hour 15 minutes.', [4500]],
  ['Braise 1½ hours, or 2 1/2 hrs if frozen.', [5400, 9000]],
  ['Chill for half an hour.', [1800]],
  ['Simmer an hour and a half.', [5400]],
  ['Stir for 30 seconds, then 2 more minutes.', [30, 120]],
  ['Give it a 5-minute rest.', [300]],
  ['Cook for a minute.', [60]],
  ['Add 2 minced garlic cloves to a second pan.', []],
  ['Refrigerate it within 2 hours.', []],
])('"%s" offers timers of %j seconds', (step, seconds) => {
  expect(stepDurations(step)).toEqual(seconds);
});

test('durations read as on a kitchen timer', () => {
  expect([5, 245, 600, 4500].map(clockLabel)).toEqual(['0:05', '4:05', '10:00', '1:15:00']);
  expect([30, 4500].map(durationLabel)).toEqual(['30 sec', '1 hr 15 min']);
});

test.each([
  ['150', 150],
  [' $ 150. ', 150],
  ['$1,200.50', 1200.5],
  ['1 200', 1200],
  ['99,50', 99.5],
  ['１５０', 150],
  ['150 dollars', 150],
  ['', NaN],
  ['-20', NaN],
  ['1.200', NaN],
  ['1e3', NaN],
])('a budget typed as "%s" is %d', (text, amount) => {
  expect(parseDollars(text)).toBe(amount);
});
