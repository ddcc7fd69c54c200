import type { RepeatLimit } from './problem.ts';

// A set of days is an integer whose bit d stands for day d.

export function countDays(days: number): number {
  let count = 0;
  for (let rest = days; rest !== 0; rest &= rest - 1) count++;
  return count;
}

export function daysAround(day: number, reach: number): number {
  const first = Math.max(0, day - reach);
  const last = Math.min(29, day + reach);
  return (2 << last) - (1 << first);
}

/** How many of the days open a window that holds too many, or have another right after them. */
export function countRepeats(days: number, limit: RepeatLimit, allowRunning: boolean): number {
  const window = (1 << limit.windowDays) - 1;
  let repeats = allowRunning ? 0 : countDays(days & (days >> 1));
  for (let rest = days; (rest & (rest - 1)) !== 0; rest &= rest - 1) {
    const first = 31 - Math.clz32(rest & -rest);
    repeats += Math.max(0, countDays((rest >> first) & window) - limit.maxUses);
  }
  return repeats;
}
