import type { Login, Proof } from '@larder/contracts';
import { invalidField, notSignedIn, type Logger } from '@larder/service-kit';
import type { Knex } from 'knex';
import { findUserByLogin, foldCase, requireUser, type UserRow } from '../accounts/user.store.ts';
import type { UserCall } from '../dependencies.ts';
import type { Keyring } from './keyring.ts';
import { matchesPassword } from './passwords.ts';
import { spendRecoveryCode, spendTotpCode } from './second-factor.ts';
import type { Throttles } from './throttles.ts';

export const WRONG_CODE = 'That code is not right, or was already used.';

const FAILURES = {
  wrong_password: { field: 'password', message: 'That password is not right.' },
  code_required: { field: 'code', message: 'Enter the code from your authenticator app.' },
  wrong_code: { field: 'code', message: WRONG_CODE },
};

type Failure = keyof typeof FAILURES;

export type ProofChecker = ReturnType<typeof createProofChecker>;

/** The only place where a password is checked, so every route shares the limits on guessing. */
export function createProofChecker(
  db: Knex,
  keyring: Keyring,
  throttles: Throttles,
  logger: Logger,
) {
  const lastAttempts = new Map<string, Promise<unknown>>();

  /** A guess is paid for in advance. Taking turns keeps a burst of right ones under the limit. */
  function inTurn<T>(account: string, attempt: () => Promise<T>) {
    const mine = (lastAttempts.get(account) ?? Promise.resolve()).then(attempt, attempt);
    lastAttempts.set(account, mine);
    return mine.finally(() => {
      if (lastAttempts.get(account) === mine) lastAttempts.delete(account);
    });
  }

  async function findFailure(user: UserRow | undefined, { password, code }: Proof) {
    if (!(await matchesPassword(user?.password_hash, password)) || !user) return 'wrong_password';
    if (!user.totp_enabled) return undefined;
    if (!code) return 'code_required';
    const accepted =
      (await spendTotpCode(db, keyring, user, code)) ||
      (await spendRecoveryCode(db, user.user_id, code));
    return accepted ? undefined : 'wrong_code';
  }

  function check(user: UserRow | undefined, name: string, proof: Proof, clientAddress: string) {
    // The hash is part of the key, so a password reset lifts a lockout.
    const account = user ? `user ${user.user_id} ${user.password_hash}` : `name ${foldCase(name)}`;
    const limits = [
      [throttles.guessesByAddress, clientAddress],
      [throttles.guessesByAccountAndAddress, `${account} ${clientAddress}`],
      [throttles.guessesByAccount, account],
    ] as const;

    return inTurn(account, async (): Promise<Failure | undefined> => {
      for (const [throttle, key] of limits) await throttle.spend(key);
      const failure = await findFailure(user, proof);
      if (failure === 'wrong_password' || failure === 'wrong_code')
        logger.warn({ userId: user?.user_id, clientAddress, failure }, 'credentials refused');
      else await Promise.all(limits.map(([throttle, key]) => throttle.refund(key)));
      return failure;
    });
  }

  return {
    async checkLogin(login: Login, clientAddress: string) {
      const user = await findUserByLogin(db, login.username);
      const failure = await check(user, login.username, login, clientAddress);
      if (!user || failure === 'wrong_password')
        throw notSignedIn('Incorrect username or password.', { code: 'wrong_credentials' });
      if (failure) throw notSignedIn(FAILURES[failure].message, { code: failure });
      return user;
    },

    /** A failure is a 400, since the session itself is still good. */
    async confirmUser({ caller, body, clientAddress }: UserCall<Proof>) {
      const user = await requireUser(db, caller.userId);
      const failure = await check(user, user.username, body, clientAddress);
      if (!failure) return user;
      const { field, message } = FAILURES[failure];
      throw invalidField(field, message, failure);
    },
  };
}
