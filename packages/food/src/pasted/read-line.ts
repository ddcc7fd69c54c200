import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { gramsOf, gramsPerUnit, type Measure } from '../measures/units.ts';
import { UNITS } from '../recipes/recipe-schema.ts';
import type { RecipeLine } from '../recipes/recipe.ts';
import { preparationOf } from './food-phrase.ts';
import { matchLine } from './match-line.ts';
import { measureLine } from './measure-line.ts';
import { parseLine } from './parse-line.ts';
import { findSecondFood } from './second-food.ts';
import { tidyLine } from './tidy-line.ts';

const MAX_LINE_LENGTH = 300;
/** More than any home recipe holds of one food, so most likely a slip of the keyboard. */
const MAX_LINE_GRAMS = 50_000;

const NOTES = {
  secondFood: 'Only one food is counted on a line. Give each a line of its own.',
  richer: 'Counted as the regular kind, the only one that Larder knows.',
};

export interface PastedLine {
  text: string;
  /** A 'doubtful' line has a food and an amount, which the user has to confirm. */
  status: 'matched' | 'doubtful' | 'unknown-food' | 'unknown-unit' | 'no-amount';
  ingredientId: string | null;
  candidates: { ingredientId: string; name: string }[];
  measure: Measure | null;
  grams: number | null;
  preparation: string;
  optional: boolean;
  note: string | null;
}

/** Reads one ingredient line. `confirmedId` is the food that the user chose for it. */
export function readIngredientLine(
  text: string,
  catalogue: Catalogue,
  confirmedId?: string,
): PastedLine {
  const unread: PastedLine = {
    text,
    status: 'unknown-food',
    ingredientId: null,
    candidates: [],
    measure: null,
    grams: null,
    preparation: '',
    optional: /\boptional\b/i.test(text),
    note: 'Larder does not know this food. Choose the closest, or take the line out.',
  };
  if (text.length > MAX_LINE_LENGTH) {
    return { ...unread, note: `A line can have up to ${MAX_LINE_LENGTH} characters.` };
  }
  const parsed = parseLine(tidyLine(text));
  const { matches, rival } = matchLine(parsed, catalogue);
  const ingredient = confirmedId
    ? requireIngredient(catalogue, confirmedId)
    : matches[0]?.ingredient;
  if (!ingredient) return unread;
  const secondFood = findSecondFood(parsed.food, ingredient.id, catalogue);
  if (secondFood === 'with-amount') return { ...unread, note: NOTES.secondFood };

  const { confidence = 0, isRicher = false } =
    matches.find((match) => match.ingredient.id === ingredient.id) ?? {};
  // A stand-in keeps the written name beside it, where allergy checks and the cook both see it.
  const written = confidence < 1 && parsed.food.name ? [`written as “${parsed.food.name}”`] : [];
  const line = {
    ...unread,
    ingredientId: ingredient.id,
    candidates: matches.map(({ ingredient: { id, name } }) => ({ ingredientId: id, name })),
    preparation: [
      ...written,
      ...preparationOf(parsed.food, `${ingredient.name} ${written.join()}`),
    ].join(', '),
  };
  const measured = measureLine(parsed, ingredient);
  if (!measured && parsed.quantity === null) {
    return { ...line, status: 'no-amount', note: 'Add an amount, or take the line out.' };
  }
  if (!measured) {
    const units = UNITS.filter((unit) => unit !== 'piece' && gramsPerUnit(ingredient, unit));
    const note = `Give the amount of ${ingredient.name} in one of: ${units.join(', ')}.`;
    return { ...line, status: 'unknown-unit', note };
  }
  const grams = gramsOf(ingredient, measured.measure);
  if (grams > MAX_LINE_GRAMS) {
    return { ...line, status: 'no-amount', note: 'This amount is too large for one recipe.' };
  }
  const isSure =
    confirmedId !== undefined || (confidence === 1 && !measured.isGuess && !secondFood && !rival);
  const choice =
    rival && rival !== ingredient && !isSure
      ? `This line may mean ${rival.name}. Confirm the food that you use.`
      : undefined;
  return {
    ...line,
    status: isSure ? 'matched' : 'doubtful',
    measure: measured.measure,
    grams,
    note:
      choice ??
      (secondFood && NOTES.secondFood) ??
      measured.note ??
      (isRicher ? NOTES.richer : null),
  };
}

/** The lines of a user's own recipe. One that is not matched leaves the recipe incomplete. */
export function toRecipeLines(pasted: readonly PastedLine[]): {
  lines: RecipeLine[];
  unmatchedLines: string[];
} {
  const lines: RecipeLine[] = [];
  const unmatchedLines: string[] = [];
  for (const [index, { text, status, ingredientId, measure, preparation }] of pasted.entries()) {
    if (status === 'matched' && ingredientId && measure) {
      const key = `${ingredientId}#${index}`;
      lines.push({ key, ingredientId, ...measure, ...(preparation && { preparation }) });
    } else {
      unmatchedLines.push(text);
    }
  }
  return { lines, unmatchedLines };
}
