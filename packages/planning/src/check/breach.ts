import { countOf } from '../wording.ts';

/**
 * - `unsafe`: refuses even the user's own edit.
 * - `strict`: never in a generated plan; the user may confirm it in an edit.
 * - `bent`: allowed when too few recipes qualify, with a note.
 * - `budget`: stated as the overage.
 * - `fault`: the plan's figures do not follow from its ingredients.
 */
type Severity = 'unsafe' | 'strict' | 'bent' | 'budget' | 'fault';

const SEVERITIES = {
  allergy: 'unsafe',
  diet: 'unsafe',
  // Keto and low-carb are diets.
  carbs: 'unsafe',
  'shelf-life': 'unsafe',
  dislike: 'strict',
  sodium: 'strict',
  calories: 'strict',
  time: 'strict',
  'missing-meal': 'strict',
  leftovers: 'bent',
  repeat: 'bent',
  'protein-repeat': 'bent',
  'day-protein': 'bent',
  protein: 'bent',
  fiber: 'bent',
  produce: 'bent',
  'average-sodium': 'bent',
  portion: 'bent',
  'meal-calories': 'bent',
  budget: 'budget',
  figures: 'fault',
} as const satisfies Record<string, Severity>;

type BreachCode = keyof typeof SEVERITIES;

export interface Breach {
  code: BreachCode;
  severity: Severity;
  message: string;
  /** The meals at fault; empty when it is the plan as a whole. */
  slotIds: string[];
}

export function breach(code: BreachCode, message: string, slotIds: string[] = []): Breach {
  return { code, severity: SEVERITIES[code], message, slotIds };
}

/** One note for each rule, so that a narrow diet does not bury the plan under them. */
export function toNotes(breaches: readonly Breach[]): string[] {
  const noted = breaches.filter(({ severity }) => severity !== 'budget');
  return [...Map.groupBy(noted, ({ code }) => code).values()].map((alike) => {
    const shown = alike.slice(0, 2).map(({ message }) => message);
    const hidden = alike.length - shown.length;
    return [
      ...shown,
      ...(hidden > 0 ? [`The same goes for ${countOf(hidden, 'other')}.`] : []),
    ].join(' ');
  });
}
