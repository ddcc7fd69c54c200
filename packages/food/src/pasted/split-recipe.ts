import { RecipeError } from '../recipes/problem.ts';
import { separateFoods } from './separate-foods.ts';
import { isFact, isLabelAlone, minutesIn, servingsIn } from './servings-and-time.ts';
import { AMOUNT, NUMBER_WORDS, UNIT } from './spell-amount.ts';
import { tidyLine } from './tidy-line.ts';

const MAX_LENGTH = 20_000;
const MAX_INGREDIENTS = 100;

export interface RecipeParts {
  name: string;
  servings: number | null;
  minutes: number | null;
  ingredientLines: string[];
  steps: string[];
}

type Part = 'intro' | 'ingredients' | 'steps' | 'notes' | 'nutrition';

const heading = (words: string) => new RegExp(String.raw`^(?:${words}) ?(?::|[-=]*$)`, 'i');

const HEADINGS: [Part, RegExp][] = [
  [
    'ingredients',
    heading(
      String.raw`(?:ingredients?(?: list)?|(?:what )?you(?:['’]?ll| will)? need)(?: \(.*\)| for [^:]*)?`,
    ),
  ],
  ['steps', heading('directions?|instructions?|method|steps|preparation|how to make(?: it)?')],
  ['notes', heading("(?:recipe |cook['’]s )?notes?|tips?")],
  ['nutrition', heading(String.raw`nutrition(?:al)?(?: facts| info\w*)?(?: \(.*\))?`)],
];
const PAGE_FURNITURE =
  /^(?:(?:[\d/.]{1,3}x ?){1,5}|(?:jump to|print|pin|save|rate) (?:this )?recipe|print|advertisement|us customary.*|cook mode.*|add to .*list|https?:\S+|[^\p{L}\p{N}]+)$/iu;
const STEP_NUMBER = /^(?:step \d{1,2}\b[.):]?|\d{1,2}[.)](?!\d)) ?/i;
const LEADING_AMOUNT = new RegExp(
  String.raw`^(${AMOUNT}|(an?|${NUMBER_WORDS.join('|')}|half|pinch|dash|(juice|zest) of) )`,
  'i',
);
const AMOUNT_ALONE = new RegExp(String.raw`^${AMOUNT}( ?${UNIT})?$`, 'i');
const STARTS_STEP =
  /^(add|bake|beat|blend|boil|bring|chop|combine|cook|cut|drain|fry|heat|in an?|let|melt|mix|place|pour|preheat|put|rinse|saut[eé]|season|serve|simmer|stir|toss|wash|whisk)(?=[ ,.])/i;
const SUBHEADING = /^(?:for (?:the )?[^:.,\d]{1,30}(?::|$)|[^:.\d]{1,40}:$) ?/i;
/** Such as "15 Minute Pasta" and "3-Bean Chili", which no list starts with. */
const NUMBERED_TITLE =
  /^\d+(-\p{L}| (minute|min|ingredient|bean|layer|cheese|hour|step|can \p{Lu}))/iu;

/** Pages put a label and its value, or an amount and its food, on lines of their own. */
function rejoin(lines: string[]): string[] {
  const joined: string[] = [];
  for (const line of lines) {
    const last = joined.at(-1) ?? '';
    const isValue = isLabelAlone(last) && /^\d/.test(line);
    const isFood = AMOUNT_ALONE.test(last) && /^[\p{L}(]/u.test(line) && !isStep(line);
    const isStepText = last !== '' && last.replace(STEP_NUMBER, '') === '';
    if (isValue || isFood || isStepText)
      joined[joined.length - 1] = `${last.replace(/^(\D+?):?$/, '$1:')} ${line}`;
    else joined.push(line);
  }
  return joined;
}

function isStep(line: string) {
  const words = line.split(' ').length;
  const isSentence = words >= 12 || (words >= 5 && /[.!]$/.test(line));
  return STARTS_STEP.test(line) || (isSentence && !/^[^.]{0,50}to taste\.?$/i.test(line));
}

/** For text that lacks a heading. In doubt a line is an ingredient, where it cannot go unseen. */
function guessPart(line: string, current: Part): Part {
  const content = line.replace(STEP_NUMBER, '');
  const hasDigits = /^[\d.¼-¾⅐-⅞]/.test(content);
  if (hasDigits && (current !== 'steps' || !isStep(content))) return 'ingredients';
  if (current === 'steps') return current;
  if (!isStep(content))
    return content === line || LEADING_AMOUNT.test(content) ? 'ingredients' : 'steps';
  return current === 'intro' ? current : 'steps';
}

function refuse(limit: string): never {
  throw new RecipeError([{ code: 'too-long', message: `A recipe can have up to ${limit}.` }]);
}

function sortLines(lines: string[]) {
  const sorted: Record<Part | 'facts', string[]> = {
    ...{ intro: [], ingredients: [], steps: [] },
    ...{ notes: [], nutrition: [], facts: [] },
  };
  const headed = new Set(
    HEADINGS.flatMap(([part, pattern]) => (lines.some((line) => pattern.test(line)) ? part : [])),
  );
  let part: Part = 'intro';
  for (const whole of lines) {
    const [named, pattern] = HEADINGS.find((each) => each[1].test(whole)) ?? [];
    const line = pattern ? whole.replace(pattern, '').trim() : whole;
    if (named === 'ingredients' || isFact(line)) sorted.facts.push(whole);
    // "Note: use ripe ones" is a remark in passing, and ends nothing.
    if (named === 'notes' && line) {
      sorted.notes.push(line);
      continue;
    }
    part = named ?? part;
    if (!line || isFact(line)) continue;

    const isTitle =
      part === 'intro' &&
      sorted.intro.length === 0 &&
      (/^[^\d.¼-¾⅐-⅞]/.test(line) || NUMBERED_TITLE.test(line));
    if (!named && !isTitle && part !== 'notes' && part !== 'nutrition') {
      const guess: Part = guessPart(line, part);
      const isResumed = guess === 'ingredients' && part === 'steps' && !headed.has(part);
      if (!headed.has(guess) || isResumed) part = guess;
    }
    sorted[part].push(line);
  }
  return sorted;
}

/** A line that starts in lower case after an unfinished sentence was only wrapped. */
function unwrap(lines: string[]): string[] {
  return lines
    .join('\n')
    .replace(/(?<![.!?:])\n(?=\p{Ll})/gu, (end) => (/^\p{Ll}/u.test(lines[0] ?? '') ? end : ' '))
    .split('\n');
}

export function splitRecipe(text: string): RecipeParts {
  if (text.length > MAX_LENGTH) refuse(`${MAX_LENGTH.toLocaleString('en-US')} characters`);
  const lines = text
    .split(/\r\n?|[\n\v\f\u0085\u2028\u2029]/)
    .map(tidyLine)
    .filter((line) => line && !PAGE_FURNITURE.test(line));
  const { intro, facts, ingredients, steps, notes } = sortLines(rejoin(lines));
  const ingredientLines = ingredients
    .map((line) => line.replace(STEP_NUMBER, '').replace(SUBHEADING, ''))
    .filter(Boolean)
    .flatMap(separateFoods);
  if (ingredientLines.length > MAX_INGREDIENTS) refuse(`${MAX_INGREDIENTS} ingredients`);
  return {
    name: intro[0]?.replace(/^(title|recipe|name): ?| ?\((serves|makes)[^)]*\)$/gi, '') ?? '',
    servings: servingsIn([...facts, ...intro]),
    minutes: minutesIn([...facts, ...intro]),
    ingredientLines,
    steps: [
      ...unwrap(steps).map((step) => step.replace(STEP_NUMBER, '')),
      ...notes.map((note) => `Note: ${note}`),
    ].filter(Boolean),
  };
}
