import { NUMBER_WORDS } from './spell-amount.ts';

const LABEL = String.raw`(?:serves|servings?|yields?|makes|feeds|portions|ready in|time|(?:prep|cook|total|active|bake|baking|additional)(?:\w{0,8} time)?)`;
const COUNT = String.raw`(?:\d{1,3}\b|${NUMBER_WORDS.join('|')})`;
const LABEL_ALONE = new RegExp(`^${LABEL}:?$`, 'i');
const FACT = new RegExp(
  String.raw`^\(?(?:${LABEL} ?[:=-]? ?(?:about )?(?:\d|${COUNT}\b)|\d+(?: ?(?:-|to) ?\d+)? (?:servings|portions)\)?$|for \d+( people)?$)`,
  'i',
);
/** "Bake 20 minutes" is a step. Without a colon, only "bake time" is a fact. */
const BARE_VERB = /^(cook|bake|prep) (about )?\w+(?<!time)\b(?!:)/i;
const SERVINGS = [
  new RegExp(String.raw`\b(?:serves|servings?|feeds|portions) ?[:=-]? ?(?:about )?(${COUNT})`, 'i'),
  /\b(\d{1,3})(?: ?(?:-|to) ?\d+)? (?:servings|portions|people)\b/i,
  // A yield in cups or loaves says nothing of how many it feeds.
  /^(?:yields?|makes|for|ingredients for):? (?:about )?(\d{1,3})\b(?![/.]| ?(?:cup|quart|pint|loa|dozen|oz|lb|\d))/i,
];
const DURATION = String.raw`(?:about )?(?:(\d{1,2}(?:\.\d+)?)( 1\/2| ?½)? ?h[a-z]*\.?,? ?(?:and )?)?(?:(?:\d+ ?[-–] ?)?(\d{1,3}) ?m)?`;

export const isLabelAlone = (line: string) => LABEL_ALONE.test(line);

export const isFact = (line: string) => FACT.test(line) && !BARE_VERB.test(line);

export function servingsIn(lines: string[]): number | null {
  for (const pattern of SERVINGS) {
    const count = lines.map((line) => pattern.exec(line)?.[1]).find(Boolean);
    if (count) return NUMBER_WORDS.indexOf(count.toLowerCase()) + 1 || Number(count) || null;
  }
  return null;
}

/** The total time, or else the sum of its parts. */
export function minutesIn(lines: string[]): number | null {
  const text = lines.join('\n');
  function after(label: string) {
    const [, hours = 0, half, minutes = 0] =
      new RegExp(String.raw`(?:${label}) ?[:=-]? ?(?=about|\d)${DURATION}`, 'im').exec(text) ?? [];
    return Math.round(Number(hours) * 60 + (half ? 30 : 0) + Number(minutes));
  }
  const parts = ['prep', 'cook', 'bak', 'additional'].map((part) =>
    after(`${part}\\w{0,8}(?: time)?`),
  );
  return after('total(?: time)?|ready in|^time') || parts.reduce((a, b) => a + b) || null;
}
