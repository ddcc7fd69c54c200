const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const wholeNumbers = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });

export const formatDollars = (amount: number) => dollars.format(amount);

export const formatNumber = (amount: number) => wholeNumbers.format(amount);

// Making a format costs far more than using one, and a month's plan shows many dates.
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** A `YYYY-MM-DD` date, which is the same day in every time zone. */
export function formatCalendarDate(
  date: string,
  options: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
) {
  const key = JSON.stringify(options);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format.format(new Date(date));
}

/** The reader's own date at an instant. */
export const formatInstant = (instant: string) =>
  new Date(instant).toLocaleDateString('en-US', { dateStyle: 'long' });

export const countOf = (count: number, noun: string, plural = `${noun}s`) =>
  `${formatNumber(count)} ${count === 1 ? noun : plural}`;

export const initialsOf = (username: string) => username.slice(0, 2).toUpperCase() || 'U';
