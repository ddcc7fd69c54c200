import { invalidField } from '@larder/service-kit';
import { hash, verify } from '@node-rs/argon2';
import { dictionary } from '@zxcvbn-ts/language-common';
import { newToken } from './tokens.ts';

// OWASP's minimum for argon2id, which is the library's default algorithm.
const ARGON2_COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
const COMMON_PASSWORDS = new Set(dictionary['passwords-common']);

export const hashPassword = (password: string) => hash(password, ARGON2_COST);

const decoyHash = hashPassword(newToken());

/** Hashes even for an unknown user, so that timing reveals nothing. */
export const matchesPassword = async (passwordHash: string | undefined, password: string) =>
  verify(passwordHash ?? (await decoyHash), password);

export const isCommonPassword = (password: string) =>
  COMMON_PASSWORDS.has(password.toLowerCase()) ||
  /^(.)\1*$/su.test(password) ||
  /^larder[\d\W]*$/i.test(password);

/** Hashes a password that a user chose, unless it would be among an attacker's first guesses. */
export function hashChosenPassword(
  password: string,
  owner: { username: string; email: string | null },
  field = 'password',
) {
  const refuse = (message: string) => invalidField(field, message, 'weak_password');
  if (isCommonPassword(password))
    throw refuse('That password is too common. A few unrelated words make a good one.');
  if ([owner.username, owner.email].some((own) => own?.toLowerCase() === password.toLowerCase()))
    throw refuse('Your password cannot be your username or email address.');
  return hashPassword(password);
}
