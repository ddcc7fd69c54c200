const UNIT_SECONDS: Record<string, number> = { h: 3600, m: 60, s: 1 };
const NUMBER_WORDS: Record<string, number> = {
  a: 1,
  an: 1,
  one: 1,
  another: 1,
  two: 2,
  three: 3,
  four: 4,
  five: 5,
  ten: 10,
  'half a': 0.5,
  'half an': 0.5,
};

const AMOUNT = String.raw`(?:\d+[ -])?\d+/\d+|\d*\.\d+|\d+|${Object.keys(NUMBER_WORDS).join('|')}`;
const DURATION = new RegExp(
  String.raw`(?<![\w/.])(?<least>${AMOUNT})(?:\s*(?:-|to|or)\s*(?:${AMOUNT}))?` +
    // "A second batch" is no duration.
    String.raw`(?: more)?[ -]?(?<unit>hours?|hrs?|minutes?|mins?|seconds|secs?)\b` +
    String.raw`(?<andHalf> and a half)?(?:(?<=hours?|hrs?),? (?:and )?(?<minutes>\d+) ?min)?`,
  'g',
);

function toNumber(amount: string) {
  const [, whole = 0, over, under] = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/.exec(amount) ?? [];
  if (under) return Number(whole) + Number(over) / Number(under);
  return NUMBER_WORDS[amount] ?? Number(amount);
}

/** The times that a step names, in seconds. A range gives its start, when it is time to check. */
export function stepDurations(step: string) {
  const text = step
    .replace(/(\d)([¼-¾⅐-⅞])/g, '$1 $2')
    .normalize('NFKC')
    .replaceAll('⁄', '/')
    .replace(/[–—]/g, '-')
    .toLowerCase()
    // These are limits, as in "refrigerate within 2 hours", and not something to wait for.
    .replace(/\b(?:within|up to) \S+/g, '');
  const durations = [...text.matchAll(DURATION)].map(({ groups = {} }) => {
    const { least = '', unit = '', andHalf, minutes = 0 } = groups;
    const amount = toNumber(least) + (andHalf ? 0.5 : 0);
    return Math.round(amount * (UNIT_SECONDS[unit.charAt(0)] ?? 0) + Number(minutes) * 60);
  });
  return [...new Set(durations)].filter((seconds) => seconds > 0 && Number.isFinite(seconds));
}

const partsOf = (seconds: number) =>
  [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60] as const;

/** "1 hr 15 min" */
export const durationLabel = (seconds: number) =>
  partsOf(seconds)
    .flatMap((amount, index) =>
      amount > 0 ? `${amount} ${['hr', 'min', 'sec'][index] ?? ''}` : [],
    )
    .join(' ');

/** "1:15:00" or "4:05" */
export const clockLabel = (seconds: number) =>
  partsOf(seconds)
    .map((amount) => String(amount).padStart(2, '0'))
    .join(':')
    .replace(/^(00:)?0?/, '');
