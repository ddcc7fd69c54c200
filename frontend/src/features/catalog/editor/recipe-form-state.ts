import type { DraftLine, RecipeDraft } from '@larder/contracts';
import type { RecipeParts } from '../catalog-api.ts';

/** A draft as its form holds it, with numbers and lists as the text that is being typed. */
export interface FormState extends Omit<RecipeDraft, 'servings' | 'minutes' | 'lines' | 'steps'> {
  servings: string;
  minutes: string;
  lines: string;
  steps: string;
  /** By a line's text, so that rewording a line asks again. */
  chosenFoods: ReadonlyMap<string, string | undefined>;
}

export const BLANK_FORM: FormState = {
  name: '',
  description: '',
  meals: ['lunch', 'dinner'],
  cuisine: null,
  keeps: false,
  servings: '',
  minutes: '',
  lines: '',
  steps: '',
  chosenFoods: new Map(),
};

const splitLines = (text: string) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

export const linesOf = (text: string, chosenFoods: FormState['chosenFoods']): DraftLine[] =>
  splitLines(text).map((line) => ({ text: line, ingredientId: chosenFoods.get(line) }));

export const formOfParts = (parts: RecipeParts): FormState => ({
  ...BLANK_FORM,
  name: parts.name,
  servings: String(parts.servings ?? ''),
  minutes: String(parts.minutes ?? ''),
  lines: parts.ingredientLines.join('\n'),
  steps: parts.steps.join('\n'),
});

export const formOfDraft = (draft: RecipeDraft): FormState => ({
  ...draft,
  servings: String(draft.servings),
  minutes: String(draft.minutes),
  lines: draft.lines.map(({ text }) => text).join('\n'),
  steps: draft.steps.join('\n'),
  chosenFoods: new Map(draft.lines.map(({ text, ingredientId }) => [text, ingredientId])),
});

export const draftOfForm = ({ chosenFoods, ...form }: FormState): RecipeDraft => ({
  ...form,
  servings: Number(form.servings),
  minutes: Number(form.minutes),
  lines: linesOf(form.lines, chosenFoods),
  steps: splitLines(form.steps),
});
