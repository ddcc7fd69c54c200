import { jobs, type AccountSecurity, type Proof } from '@larder/contracts';
import { addJob, conflict, forbidden, readTogether, type Caller } from '@larder/service-kit';
import type { Knex } from 'knex';
import { claimNewsletterReader } from '../correspondence/newsletter.store.ts';
import { countRecoveryCodes } from '../credentials/second-factor.ts';
import type { Dependencies, UserCall } from '../dependencies.ts';
import { letters } from '../mail/letters.ts';
import { listDevices } from '../sessions/session.store.ts';
import { dropLinks, findLink, issueLink, spendLink } from './mailed-link.store.ts';
import { refuseTestUsername } from './test-accounts.ts';
import {
  findUserByEmail,
  holdProvenUser,
  requireUser,
  taken,
  updateUser,
  type UserRow,
} from './user.store.ts';

/** Keeps a user's new addresses in order on their way to billing. */
export const emailLaneOf = (userId: number) => `email of ${userId}`;

async function readSecurity(db: Knex, { userId, sessionId }: Caller): Promise<AccountSecurity> {
  const user = await requireUser(db, userId);
  const link = await findLink(db, 'verify', userId);
  return {
    emailVerified: user.email_verified,
    pendingEmail: link && link.email !== user.email ? link.email : null,
    totpEnabled: user.totp_enabled,
    recoveryCodesLeft: await countRecoveryCodes(db, userId),
    devices: await listDevices(db, userId, sessionId),
  };
}

export type ProfileService = ReturnType<typeof createProfileService>;

export function createProfileService(dependencies: Dependencies) {
  const { db, proofs, throttles, mailbox, commit, commitAccessChange } = dependencies;

  async function mailVerification(user: UserRow, email: string) {
    await throttles.mailBySubject.spend(`verify ${user.user_id}`);
    await commit(async (trx) => {
      await holdProvenUser(trx, user);
      const token = await issueLink(trx, 'verify', user.user_id, email);
      await mailbox.post(trx, { ...user, email }, letters.verifyEmail(token));
    });
  }

  async function adoptAddress(trx: Knex.Transaction, token: string) {
    const { user_id: userId, email } = await spendLink(trx, 'verify', token);
    const user = await requireUser(trx, userId);
    await updateUser(trx, userId, { email, email_verified: true });
    await claimNewsletterReader(trx, userId, email);
    if (user.email?.toLowerCase() === email.toLowerCase()) return;
    // A reset link that went to the old address must not outlive it.
    await dropLinks(trx, userId);
    await mailbox.post(trx, user, letters.securityNotice('The email address was changed'));
    await addJob(trx, jobs.billingEmail, { userId, email }, { lane: emailLaneOf(userId) });
  }

  return {
    describeSecurity: (caller: Caller) =>
      readTogether(db, (snapshot) => readSecurity(snapshot, caller)),

    async rename(userId: number, username: string) {
      const user = await requireUser(db, userId);
      if (user.is_test) throw forbidden('A test account keeps its name.');
      refuseTestUsername(username);
      await commitAccessChange((trx) => updateUser(trx, userId, { username }));
    },

    async changeEmail(call: UserCall<Proof & { email: string }>) {
      const user = await proofs.confirmUser(call);
      const owner = await findUserByEmail(db, call.body.email);
      if (owner && owner.user_id !== user.user_id) throw taken('email');
      await mailVerification(user, call.body.email);
    },

    async resendVerification(userId: number) {
      const user = await requireUser(db, userId);
      if (!user.email || user.email_verified) throw conflict('There is no address to confirm.');
      await mailVerification(user, user.email);
    },

    verifyEmail: (token: string) => commitAccessChange((trx) => adoptAddress(trx, token)),
  };
}
