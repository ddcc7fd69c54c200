export type EditErrorCode =
  'no_such_slot' | 'no_such_recipe' | 'nothing_to_change' | 'incomplete_recipe' | 'unsafe';

/** An edit that cannot be made, even if the user confirms it. The message is for the user. */
export class EditError extends Error {
  readonly code: EditErrorCode;

  constructor(code: EditErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
