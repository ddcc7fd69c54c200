import { RecipeError } from '../recipes/problem.ts';

export const MAX_PASTED_LENGTH = 20_000;
export const MAX_PASTED_INGREDIENTS = 100;

export interface RecipeParts {
  name: string;
  servings: number | null;
  minutes: number | null;
  ingredientLines: string[];
  steps: string[];
}

type Part = 'intro' | 'ingredients' | 'steps' | 'end';

const HEADINGS: [Part, RegExp][] = [
  [
    'ingredients',
    /^(ingredients?( list)?|(what )?you('?ll| will)? need)( \(.*\)| for \d+.*)?(:|$)/i,
  ],
  ['steps', /^(directions?|instructions?|method|steps|preparation|how to make( it)?)(:|$)/i],
  ['end', /^((recipe |cook's )?notes?|tips?|nutrition( facts| information)?)(:|$)/i],
];
const SERVINGS =
  /\b(?:serves|servings?|yields?|makes|feeds):? (?:about )?(\d{1,3})\b|\b(\d{1,3}) (?:servings|portions)\b/i;
const FACT =
  /^(serves|servings?|yields?|makes|feeds|(prep|cook|total|active)(\w* time|:)|ready in|\d+ (servings|portions)$)/i;
const TOTAL_TIME = /\b(?:total(?: time)?|ready in):? (?:(\d{1,2}) ?h[a-z]* ?)?(?:(\d{1,3}) ?m)?/i;
const BULLET = /^(?:[-–—*•·◦▪▢☐□✓]|\[ ?\]) ?/;
const STEP_NUMBER = /^(?:step \d{1,2}[.):]?|\d{1,2}[.)](?!\d)) ?/i;
const LEADING_AMOUNT = /^(\d|\.\d|[¼-¾⅐-⅞]|(an?|one|two|three|four|half|pinch|dash|juice of) )/i;
const SUBHEADING = /^(for the [^.]{1,40}|\D[^.]{0,40}:)$/i;

function tidyLines(text: string): string[] {
  return text
    .normalize('NFC')
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n?|[\n\u2028\u2029]/)
    .map((line) => line.replace(/\s+/g, ' ').replaceAll('**', '').trim())
    .map((line) => line.replace(/^#+ ?/, '').replace(BULLET, ''))
    .filter(Boolean);
}

const isSentence = (line: string) => line.split(' ').length >= (/[.!]$/.test(line) ? 2 : 12);

/** For text with no headings: the list starts at the first amount and ends at the first sentence. */
function guessPart(line: string, current: Part): Part {
  const hasAmount = LEADING_AMOUNT.test(line) && !STEP_NUMBER.test(line);
  if (current === 'intro') {
    return hasAmount && !(/^\p{L}/u.test(line) && isSentence(line)) ? 'ingredients' : 'intro';
  }
  if (current !== 'ingredients' || hasAmount) return current;
  const unnumbered = line.replace(STEP_NUMBER, '');
  if (unnumbered !== line) return LEADING_AMOUNT.test(unnumbered) ? current : 'steps';
  return isSentence(line) ? 'steps' : current;
}

function readFacts(line: string, parts: RecipeParts): void {
  const servings = SERVINGS.exec(line);
  const time = TOTAL_TIME.exec(line);
  if (servings) parts.servings ??= Number(servings[1] ?? servings[2]) || null;
  if (time) parts.minutes ??= Number(time[1] ?? 0) * 60 + Number(time[2] ?? 0) || null;
}

function refuse(limit: string): never {
  throw new RecipeError([{ code: 'too-long', message: `A recipe can have up to ${limit}.` }]);
}

export function splitRecipe(text: string): RecipeParts {
  if (text.length > MAX_PASTED_LENGTH) {
    refuse(`${MAX_PASTED_LENGTH.toLocaleString('en-US')} characters`);
  }
  const lines = tidyLines(text);
  const headed = new Set(
    HEADINGS.filter(([, pattern]) => lines.some((line) => pattern.test(line))).map(
      ([part]) => part,
    ),
  );
  const parts: RecipeParts = {
    name: '',
    servings: null,
    minutes: null,
    ingredientLines: [],
    steps: [],
  };
  let part: Part = 'intro';
  for (const whole of lines) {
    const heading = HEADINGS.find(([, pattern]) => pattern.test(whole));
    const line = heading ? whole.replace(heading[1], '').trim() : whole;
    const isFact = FACT.test(line);
    if (isFact || part === 'intro') readFacts(whole, parts);
    if (heading) part = heading[0];
    if (!line || isFact) continue;
    const guess: Part = guessPart(line, part);
    const isTitle = part === 'intro' && !parts.name && /^(\d+-\p{L}|\p{L})/u.test(line);
    if (!headed.has(guess) && !isTitle) part = guess;

    const content = line.replace(STEP_NUMBER, '');
    if (part === 'intro') parts.name ||= line;
    if (part === 'ingredients' && !SUBHEADING.test(content)) parts.ingredientLines.push(content);
    if (part === 'steps' && content) parts.steps.push(content);
  }
  if (parts.ingredientLines.length > MAX_PASTED_INGREDIENTS) {
    refuse(`${MAX_PASTED_INGREDIENTS} ingredients`);
  }
  return parts;
}
