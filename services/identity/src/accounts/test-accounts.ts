import { TEST_ACCOUNTS } from '@larder/contracts';
import { lockUntilCommit } from '@larder/service-kit';
import type { Knex } from 'knex';
import { hashPassword } from '../credentials/passwords.ts';
import { dropRecoveryCodes } from '../credentials/second-factor.ts';
import { newToken } from '../credentials/tokens.ts';
import { endSessions } from '../sessions/session.store.ts';
import { dropLinks } from './mailed-link.store.ts';
import { findUser, findUsers, foldCase, insertUser, taken, updateUser } from './user.store.ts';

const describe = (id: number, { username, status, tier }: (typeof TEST_ACCOUNTS)[number]) => ({
  id,
  username,
  subscriptionStatus: status,
  subscriptionTier: tier,
});

/** The names are kept free, so that setting up never meets a customer's account. */
export function refuseTestUsername(username: string) {
  if (TEST_ACCOUNTS.some((account) => account.username === foldCase(username)))
    throw taken('username');
}

export async function listTestAccounts(db: Knex) {
  const users = await findUsers(db, { is_test: true });
  return TEST_ACCOUNTS.flatMap((account) =>
    users
      .filter((user) => user.username === account.username)
      .map((user) => describe(user.user_id, account)),
  );
}

/** Whoever used the accounts before loses every way back in. */
export async function resetTestAccounts(trx: Knex.Transaction) {
  await lockUntilCommit(trx, 'test accounts');
  const accounts = [];
  for (const account of TEST_ACCOUNTS) {
    const password = newToken(12);
    const identity = { username: account.username, is_test: true };
    const access = {
      password_hash: await hashPassword(password),
      email: null,
      email_verified: false,
      totp_secret: null,
      totp_enabled: false,
    };
    const { user_id: userId } =
      (await findUser(trx, identity)) ?? (await insertUser(trx, { ...identity, ...access }));
    await updateUser(trx, userId, access);
    await endSessions(trx, userId);
    await dropLinks(trx, userId);
    await dropRecoveryCodes(trx, userId);
    accounts.push({ ...describe(userId, account), password });
  }
  return accounts;
}
