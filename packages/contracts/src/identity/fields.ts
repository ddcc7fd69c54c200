import { z } from 'zod';

const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 256;

const MISSING = 'Please fill in all fields';
const BAD_EMAIL = 'Please enter a valid email address';
const USERNAME_LENGTH = 'A username has 2 to 64 characters.';

export const requiredText = (label: string, maxLength: number) =>
  z
    .string(MISSING)
    .trim()
    .min(1, MISSING)
    .max(maxLength, `${label} can have at most ${maxLength} characters.`);

export const usernameField = z
  .string(MISSING)
  .trim()
  .normalize('NFKC')
  .min(1, MISSING)
  .min(2, USERNAME_LENGTH)
  .max(64, USERNAME_LENGTH)
  .regex(
    /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}._-]*$/u,
    'A username can hold letters, digits, dots, hyphens and underscores, and no spaces.',
  );

export const emailField = requiredText('An email address', 254).pipe(
  z.email({ pattern: z.regexes.html5Email, error: BAD_EMAIL }).regex(/@.+\./, BAD_EMAIL),
);

/** Never trimmed. Normalised, since keyboards encode the same accent in different ways. */
export const passwordField = z
  .string(MISSING)
  .normalize('NFC')
  .min(1, MISSING)
  .max(MAX_PASSWORD_LENGTH, `A password can have at most ${MAX_PASSWORD_LENGTH} characters.`);

export const newPasswordField = passwordField.min(
  MIN_PASSWORD_LENGTH,
  `A password needs at least ${MIN_PASSWORD_LENGTH} characters.`,
);

/** From an authenticator app, or a recovery code. People type both with spaces and hyphens. */
export const codeField = z
  .string('Please enter the code.')
  .max(64, 'That is too long to be a code.')
  .transform((code) => code.replace(/[\s-]/g, '').toUpperCase());

export const linkTokenField = requiredText('A link', 1000);

/** What a signed-in user gives again before a change that could lock them out. */
export const proofSchema = z.object({ password: passwordField, code: codeField.optional() });

export type Proof = z.output<typeof proofSchema>;
