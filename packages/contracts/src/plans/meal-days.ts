const WEEK = 7;

/** Sunday is 0. */
const WEEKDAYS_OF_COUNT: Record<number, number[]> = { 5: [1, 2, 3, 4, 5], 3: [1, 3, 5] };

/** The days, counted from 0, on which a meal falls when only its count is given. */
export function daysOfCount(count: number, dayCount: number, startDate: string): number[] {
  const days = Array.from({ length: dayCount }, (_, day) => day);
  if (count >= dayCount || count === WEEK) return days;
  if (count === 1) return days.filter((day) => day % WEEK === 0);
  const weekdays = WEEKDAYS_OF_COUNT[count];
  if (weekdays && dayCount >= WEEK) {
    const firstWeekday = new Date(startDate).getUTCDay();
    return days.filter((day) => weekdays.includes((firstWeekday + day) % WEEK));
  }
  return Array.from({ length: count }, (_, nth) => Math.floor((nth * dayCount) / count));
}
