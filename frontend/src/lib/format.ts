/** Made on first use: the first format loads locale data, which would hold up the page's start. */
function numberFormat(options: Intl.NumberFormatOptions) {
  let format: Intl.NumberFormat | undefined;
  return (amount: number) => (format ??= new Intl.NumberFormat('en-US', options)).format(amount);
}

export const formatDollars = numberFormat({ style: 'currency', currency: 'USD' });

export const formatNumber = numberFormat({ maximumFractionDigits: 0 });

// Making a format costs far more than using one, and a month's plan shows many dates.
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** For `YYYY-MM-DD` dates, which are the same day in every time zone. */
export function calendarFormat(
  options: Intl.DateTimeFormatOptions = { month: 'short', day: 'numeric' },
) {
  const key = JSON.stringify(options);
  const format =
    dateFormats.get(key) ?? new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' });
  dateFormats.set(key, format);
  return format;
}

export const formatCalendarDate = (date: string, options?: Intl.DateTimeFormatOptions) =>
  calendarFormat(options).format(new Date(date));

/** The reader's own date at an instant. */
export const formatInstant = (instant: string) =>
  new Date(instant).toLocaleDateString('en-US', { dateStyle: 'long' });

export const countOf = (count: number, noun: string, plural = `${noun}s`) =>
  `${formatNumber(count)} ${count === 1 ? noun : plural}`;

export const initialsOf = (username: string) => username.slice(0, 2).toUpperCase() || 'U';
