import { SALT_ID } from '@larder/food';

const SALT = String.raw`\{\+?${SALT_ID}\}`;
const HAS_SALT = new RegExp(SALT);
const ONLY_SALTS = new RegExp(
  String.raw`^(?:season|sprinkle|add|stir in)(?: (?:the \{[^{}+]+\}|[\w ]{1,30}) with| with)? ${SALT}\.$`,
  'i',
);
/** Salt with the word that joins it to a list, so that the sentence reads without it. */
const SALT_IN_LIST = new RegExp(
  String.raw`, ${SALT}(?=,| and )|${SALT}(?:, (?:and )?| and )(?=\{)|(?:,? and(?: add| season with)?|, adding|,|(?: along)? with) ${SALT}(?!(?:,|,? and) \{)(?=[,.;]| (?:and|in|into|for|until|over|to) )`,
  'g',
);

/** Puts salt in the square brackets that let the solver leave it out. */
function bracketSalt(step: string): string {
  if (!HAS_SALT.test(step) || step.includes('[')) return step;
  return step
    .split(/(?<=\.) /)
    .map((sentence) =>
      ONLY_SALTS.test(sentence) ? `[${sentence}]` : sentence.replace(SALT_IN_LIST, '[$&]'),
    )
    .join(' ');
}

/** Marks up a food that the steps name in plain words only. */
function addPlaceholder(text: string, id: string, name: string): string {
  if (text.includes(`{${id}}`) || text.includes(`{+${id}}`)) return text;
  const inProse = String.raw`\b(?:the )?${name.replace(/\W/g, '.')}(?:e?s)?\b(?![^{}]*\})`;
  return text.replace(new RegExp(inProse, 'i'), `{+${id}}`);
}

/** An amount that is printed twice would be added twice. */
function stateAmountsOnce(text: string): string {
  const stated = new Set<string>();
  return text.replace(
    /(\bthe )?(remaining )?\{\+([^{}]*)\}/gi,
    (_, _article, remaining: string | undefined, id: string) => {
      const isRepeat = stated.has(id) || remaining !== undefined;
      stated.add(id);
      return isRepeat ? `the ${remaining ?? ''}{${id}}` : `{+${id}}`;
    },
  );
}

/** `names` holds each ingredient's short name by id. */
export function repairSteps(steps: string[], names: ReadonlyMap<string, string>): string[] {
  let text = steps.map((step) => step.replace(/^(?:step )?\d+[.):] /i, '')).join('\n');
  // Longest first, so that "black pepper" is not taken for "pepper".
  for (const [id, name] of [...names].sort(([, a], [, b]) => b.length - a.length)) {
    text = addPlaceholder(text, id, name);
  }
  return stateAmountsOnce(text).split('\n').filter(Boolean).map(bracketSalt);
}

/** The least that the steps can take: their waits added up, but for those that run alongside. */
export function minutesOfSteps(steps: string[]): number {
  return steps
    .filter((step) => !/^(meanwhile|while)\b/i.test(step))
    .flatMap((step) => [
      ...step.matchAll(/(?<![\d/.]|every )(\d{1,3})(?:(?: to |[-–])\d{1,3})? (minute|hour)/g),
    ])
    .reduce((sum, [, amount, unit]) => sum + Number(amount) * (unit === 'hour' ? 60 : 1), 0);
}
