import { loadCatalogue, type MealType } from '@larder/food';
import { BRIEF_SERVINGS } from '../briefs/brief.ts';
import { minutesOfSteps, repairSteps } from './repair-steps.ts';
import { TAGS, type Reply } from './reply-schema.ts';

const UNIT_OF_WORD = new Map([
  ['teaspoon', 'tsp'],
  ['tablespoon', 'tbsp'],
  ['ounce', 'oz'],
  ['pound', 'lb'],
  ['gram', 'g'],
  ['clove', 'piece'],
  ['each', 'piece'],
]);

export const toSlug = (text: string) =>
  (
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  ).join('-');

const tidy = (text: string) =>
  text.normalize('NFC').replaceAll('**', '').replace(/\s+/g, ' ').trim();

/** "Olive Oil" and "onions" are ids misspelt. Nothing is guessed beyond that. */
function toId(written: string): string {
  const slug = toSlug(written);
  const spellings = [slug, slug.replace(/s$/, ''), slug.replace(/es$/, ''), `${slug}s`];
  return spellings.find((id) => loadCatalogue().has(id)) ?? slug;
}

/** A food that is used twice may carry a label, as in "water#dough". */
function toKey(written: string): string {
  const [id = '', label = ''] = written.split('#');
  return [toId(id), label.toLowerCase().replace(/[^a-z]/g, '')].filter(Boolean).join('#');
}

function toUnit(written: string): string {
  const word = toSlug(written).replace(/s$/, '');
  return UNIT_OF_WORD.get(word) ?? word;
}

/** A food that is listed twice is added up, unless the steps need each amount by itself. */
function mergeLines(lines: Reply['ingredients'], steps: string[]) {
  const isStatedOnce = (id: string) => steps.join().split(`{+${id}}`).length <= 2;
  const groups = Map.groupBy(lines, (line) =>
    isStatedOnce(line.id) ? `${line.id} ${line.unit}` : line,
  );
  return [...groups.values()].flatMap(([first, ...others]) =>
    first
      ? { ...first, amount: others.reduce((sum, line) => sum + line.amount, first.amount) }
      : [],
  );
}

/** A food that is listed as often as its amount is stated gets a label for each use, in order. */
function labelUses(lines: Reply['ingredients'], steps: string[]) {
  let text = steps.join('\n');
  const keys = lines.map(({ id }) => id);
  for (const [id, uses] of Map.groupBy(keys.keys(), (index) => keys[index])) {
    const stated = `{+${id}}`;
    if (uses.length === 1 || text.split(stated).length - 1 !== uses.length) continue;
    for (const [nth, index] of uses.slice(0, -1).entries()) {
      keys[index] = `${id}#${'i'.repeat(nth + 1)}`;
      text = text.replace(stated, `{+${keys[index]}}`);
    }
  }
  return {
    lines: lines.map((line, index) => ({ ...line, id: keys[index] ?? line.id })),
    steps: text.split('\n'),
  };
}

/** Turns a reply into the library's form of a recipe, mending what needs no judgement. */
export function repairReply(reply: Reply, meal: MealType) {
  const written = reply.steps.map((step) =>
    tidy(step).replace(
      /\{ ?(\+?)([\w #-]+)\}/g,
      (_, plus: string, id: string) => `{${plus}${toKey(id)}}`,
    ),
  );
  const merged = mergeLines(
    reply.ingredients.map((line) => ({ ...line, id: toKey(line.id), unit: toUnit(line.unit) })),
    written,
  );
  const { lines, steps: labelled } = labelUses(merged, written);
  const names = new Map(lines.map(({ id }) => [id, loadCatalogue().get(id)?.shortName ?? id]));
  const steps = repairSteps(labelled, names);
  return {
    name: tidy(reply.name),
    description: tidy(reply.description),
    meals: [meal],
    cuisine: reply.cuisine,
    servings: BRIEF_SERVINGS,
    minutes: Math.max(reply.minutes, minutesOfSteps(steps)),
    keeps: reply.keeps,
    baking: reply.baking,
    tags: TAGS.filter((tag) => reply.tags.includes(tag)).slice(0, 2),
    ingredients: lines.map(({ id, amount, unit, prep }) =>
      [`${Number(amount.toFixed(3))} ${unit} ${id}`, tidy(prep ?? '')].filter(Boolean).join(', '),
    ),
    steps,
  };
}
