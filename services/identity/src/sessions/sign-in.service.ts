import type { Login, NewAccount } from '@larder/contracts';
import type { Caller } from '@larder/service-kit';
import type { Knex } from 'knex';
import { issueLink } from '../accounts/mailed-link.store.ts';
import { refuseTestUsername } from '../accounts/test-accounts.ts';
import { holdProvenUser, insertUser, type UserRow } from '../accounts/user.store.ts';
import { hashChosenPassword } from '../credentials/passwords.ts';
import type { Dependencies } from '../dependencies.ts';
import { letters } from '../mail/letters.ts';
import { endSession, endSessionByToken, insertSession } from './session.store.ts';

export interface Client {
  /** The session that the browser already has, which a new one replaces. */
  caller: Caller | null;
  clientAddress: string;
  device: string;
}

export type SignInService = ReturnType<typeof createSignInService>;

export function createSignInService(dependencies: Dependencies) {
  const { runtime, throttles, proofs, mailbox, commit, commitAccessChange } = dependencies;

  async function enter(
    { caller, clientAddress, device }: Client,
    remembered: boolean,
    admit: (trx: Knex.Transaction) => Promise<UserRow>,
  ) {
    const opened = await (caller ? commitAccessChange : commit)(async (trx) => {
      const user = await admit(trx);
      if (caller) await endSession(trx, caller.userId, caller.sessionId);
      return insertSession(trx, user, { device, remembered });
    });
    runtime.logger.info({ userId: opened.session.account.id, clientAddress }, 'signed in');
    return opened;
  }

  return {
    async register(client: Client, { username, email, password }: NewAccount) {
      await throttles.registrationsByAddress.spend(client.clientAddress);
      refuseTestUsername(username);
      const passwordHash = await hashChosenPassword(password, { username, email });
      return enter(client, false, async (trx) => {
        const user = await insertUser(trx, { username, email, password_hash: passwordHash });
        const token = await issueLink(trx, 'verify', user.user_id, email);
        await mailbox.post(trx, user, letters.verifyEmail(token));
        return user;
      });
    },

    async logIn(client: Client, login: Login) {
      const user = await proofs.checkLogin(login, client.clientAddress);
      return enter(client, login.rememberMe, async (trx) => {
        await holdProvenUser(trx, user);
        return user;
      });
    },

    logOut: (token: string) => commitAccessChange((trx) => endSessionByToken(trx, token)),
  };
}
