import type { Proof } from '@larder/contracts';
import type { Knex } from 'knex';
import { claimNewsletterReader } from '../correspondence/newsletter.store.ts';
import { hashChosenPassword } from '../credentials/passwords.ts';
import type { Dependencies, UserCall } from '../dependencies.ts';
import { letters } from '../mail/letters.ts';
import { endSessions } from '../sessions/session.store.ts';
import { dropLinks, issueLink, spendLink } from './mailed-link.store.ts';
import {
  findUserByEmail,
  holdProvenUser,
  requireUser,
  updateUser,
  type UserRow,
} from './user.store.ts';

export type PasswordService = ReturnType<typeof createPasswordService>;

export function createPasswordService(dependencies: Dependencies) {
  const { runtime, db, proofs, throttles, mailbox, commit, commitAccessChange } = dependencies;

  /** Also ends whatever the old password had opened: sessions, and a pending change of address. */
  async function replacePassword(
    trx: Knex.Transaction,
    user: UserRow,
    passwordHash: string,
    keptSessionId?: string,
  ) {
    await updateUser(trx, user.user_id, { password_hash: passwordHash });
    await endSessions(trx, user.user_id, { except: keptSessionId });
    await dropLinks(trx, user.user_id);
    await mailbox.post(trx, user, letters.securityNotice('The password was changed'));
    runtime.logger.info({ userId: user.user_id }, 'password changed');
  }

  return {
    async change(call: UserCall<Proof & { newPassword: string }>) {
      const { newPassword } = call.body;
      // First, so that a refused password does not use up a one-time code.
      const owner = await requireUser(db, call.caller.userId);
      const passwordHash = await hashChosenPassword(newPassword, owner, 'newPassword');
      const user = await proofs.confirmUser(call);
      await commitAccessChange(async (trx) => {
        await holdProvenUser(trx, user);
        await replacePassword(trx, user, passwordHash, call.caller.sessionId);
      });
    },

    /** Answers and counts alike whether or not an account has the address. */
    async requestReset(email: string, clientAddress: string) {
      await throttles.mailByAddress.spend(clientAddress);
      await throttles.mailBySubject.spend(`reset ${email.toLowerCase()}`);
      const user = await findUserByEmail(db, email);
      if (!user) return;
      await commit(async (trx) => {
        const token = await issueLink(trx, 'reset', user.user_id, email);
        await mailbox.post(trx, user, letters.resetPassword(user.username, token));
      });
    },

    /** Opens no session, so a mailbox alone never gets past two-step sign-in. */
    reset: (token: string, password: string) =>
      commitAccessChange(async (trx) => {
        const link = await spendLink(trx, 'reset', token);
        const user = await requireUser(trx, link.user_id);
        await replacePassword(trx, user, await hashChosenPassword(password, user));
        await updateUser(trx, user.user_id, { email_verified: true });
        await claimNewsletterReader(trx, user.user_id, link.email);
      }),
  };
}
