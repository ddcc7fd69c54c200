import { calendarFormat } from './format.ts';

const MS_PER_DAY = 86_400_000;

const toCalendarDate = (utcMs: number) => new Date(utcMs).toISOString().slice(0, 10);

export const browserTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The date on the reader's own wall, as `YYYY-MM-DD`. */
export function today() {
  const now = new Date();
  return toCalendarDate(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

export const addDays = (date: string, days: number) =>
  toCalendarDate(Date.parse(date) + days * MS_PER_DAY);

export const formatDateRange = (startDate: string, dayCount: number) =>
  calendarFormat().formatRange(new Date(startDate), new Date(addDays(startDate, dayCount - 1)));

export const daysBetween = (from: string, to: string) =>
  (Date.parse(to) - Date.parse(from)) / MS_PER_DAY;
