import { requireIngredient, type Catalogue } from '../catalogue/catalogue.ts';
import { gramsOf, gramsPerUnit, type Measure } from '../measures/units.ts';
import { UNITS } from '../recipes/recipe-schema.ts';
import type { RecipeLine } from '../recipes/recipe.ts';
import { matchFood } from './match-food.ts';
import { measureLine } from './measure-line.ts';
import { parseLine } from './parse-line.ts';
import { splitRecipe, type RecipeParts } from './split-recipe.ts';

const MAX_LINE_LENGTH = 300;
/** More than any home recipe holds of one food, so most likely a slip of the keyboard. */
const MAX_LINE_GRAMS = 50_000;

export interface PastedLine {
  text: string;
  /** A 'doubtful' line has a food and an amount, which the user has to confirm. */
  status: 'matched' | 'doubtful' | 'unknown-food' | 'unknown-unit' | 'no-amount';
  confidence: number;
  ingredientId: string | null;
  candidates: { ingredientId: string; name: string }[];
  measure: Measure | null;
  grams: number | null;
  preparation: string;
  optional: boolean;
  note: string | null;
}

export interface PastedRecipe extends Omit<RecipeParts, 'ingredientLines'> {
  lines: PastedLine[];
}

function preparationIn(description: string): string {
  const asides = Array.from(description.matchAll(/\(([^()]*)\)/g), ([, aside = '']) => aside);
  const [, ...clauses] = description.replace(/\([^()]*\)/g, '').split(',');
  return [...clauses, ...asides]
    .map((part) => part.trim())
    .filter(Boolean)
    .join(', ');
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
    confidence: 0,
    ingredientId: null,
    candidates: [],
    measure: null,
    grams: null,
    preparation: '',
    optional: /\boptional\b/i.test(text),
    note: 'No food in the catalogue matches this line.',
  };
  if (text.length > MAX_LINE_LENGTH) {
    return { ...unread, note: `A line can have up to ${MAX_LINE_LENGTH} characters.` };
  }
  const parsed = parseLine(text.replace(/\s+/g, ' ').trim());
  const matches = matchFood(parsed, catalogue);
  const best = confirmedId
    ? { ingredient: requireIngredient(catalogue, confirmedId), confidence: 1 }
    : matches[0];
  if (!best) return unread;

  const { ingredient, confidence } = best;
  const line = {
    ...unread,
    confidence,
    ingredientId: ingredient.id,
    candidates: matches.map(({ ingredient: { id, name } }) => ({ ingredientId: id, name })),
    preparation: preparationIn(parsed.description),
  };
  if (parsed.quantity === null) return { ...line, status: 'no-amount', note: 'Add an amount.' };
  const measured = measureLine(parsed, ingredient);
  if (!measured) {
    const units = UNITS.filter((unit) => unit !== 'piece' && gramsPerUnit(ingredient, unit));
    const note = `Give the amount of ${ingredient.name} in one of: ${units.join(', ')}.`;
    return { ...line, status: 'unknown-unit', note };
  }
  const grams = gramsOf(ingredient, measured.measure);
  if (grams > MAX_LINE_GRAMS) {
    return { ...line, status: 'no-amount', note: 'This amount is too large for one recipe.' };
  }
  const isSure = confirmedId !== undefined || (confidence === 1 && !measured.isGuess);
  return {
    ...line,
    status: isSure ? 'matched' : 'doubtful',
    measure: measured.measure,
    grams,
    note: measured.note ?? null,
  };
}

export function readPastedRecipe(text: string, catalogue: Catalogue): PastedRecipe {
  const { ingredientLines, ...parts } = splitRecipe(text);
  return { ...parts, lines: ingredientLines.map((line) => readIngredientLine(line, catalogue)) };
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
