import type { SubmitEvent } from 'react';

/** A submitted field's text by its name. An unticked or absent field is empty. */
export type FormValues = (name: string) => string;

/** A submit handler that reads the form itself, so it sees whatever a password manager filled in. */
export const withFormValues =
  (submit: (value: FormValues) => unknown) => (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    submit((name) => {
      const entry = data.get(name);
      return typeof entry === 'string' ? entry : '';
    });
  };
