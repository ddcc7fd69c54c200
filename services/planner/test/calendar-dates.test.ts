import { todayIn } from '../src/calendar-dates.ts';

test('8 pm on 4 January in Chicago is still 4 January', () => {
  const instant = new Date('2027-01-05T02:00:00Z');
  expect(todayIn('America/Chicago', instant)).toBe('2027-01-04');
  expect(todayIn('Pacific/Auckland', instant)).toBe('2027-01-05');
});
