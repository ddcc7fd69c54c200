export type ProblemCode =
  | 'invalid-shape'
  | 'too-long'
  | 'unknown-ingredient'
  | 'unknown-unit'
  | 'repeated-ingredient'
  | 'unknown-placeholder'
  | 'unused-ingredient'
  | 'unlisted-food'
  | 'misleading-text'
  | 'frozen-amount'
  | 'salt-not-removable'
  | 'bad-brackets'
  | 'implausible-amount'
  | 'implausible-calories'
  | 'implausible-time'
  | 'vague-wording'
  | 'uncountable-method'
  | 'missing-safe-temperature';

export interface Problem {
  code: ProblemCode;
  message: string;
}

export class RecipeError extends Error {
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(({ message }) => message).join(' '));
    this.name = 'RecipeError';
    this.problems = problems;
  }
}
