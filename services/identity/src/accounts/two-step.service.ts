import type { Proof } from '@larder/contracts';
import { conflict, invalidField, type Caller } from '@larder/service-kit';
import { WRONG_CODE } from '../credentials/proof-checker.ts';
import {
  dropRecoveryCodes,
  newAuthenticator,
  replaceRecoveryCodes,
  spendTotpCode,
} from '../credentials/second-factor.ts';
import type { Dependencies, UserCall } from '../dependencies.ts';
import { letters } from '../mail/letters.ts';
import { endSessions } from '../sessions/session.store.ts';
import { requireUser, updateUser } from './user.store.ts';

const alreadyOn = () => conflict('Two-step sign-in is already on.');

export type TwoStepService = ReturnType<typeof createTwoStepService>;

export function createTwoStepService(dependencies: Dependencies) {
  const { db, keyring, proofs, mailbox, commit, commitAccessChange } = dependencies;

  async function confirmTwoStepUser(call: UserCall<Proof>) {
    const user = await proofs.confirmUser(call);
    if (!user.totp_enabled) throw conflict('Two-step sign-in is off.');
    return user;
  }

  return {
    async start(call: UserCall<Proof>) {
      const user = await proofs.confirmUser(call);
      if (user.totp_enabled) throw alreadyOn();
      const authenticator = newAuthenticator(user.username);
      await updateUser(db, user.user_id, {
        totp_secret: await keyring.seal('totp', authenticator.secret),
        totp_last_step: '0',
      });
      return authenticator;
    },

    /** Only a working code turns it on, so a botched scan locks no one out. */
    enable: ({ userId, sessionId }: Caller, code: string) =>
      commitAccessChange(async (trx) => {
        const user = await requireUser(trx, userId);
        if (user.totp_enabled) throw alreadyOn();
        if (!(await spendTotpCode(trx, keyring, user, code)))
          throw invalidField('code', WRONG_CODE, 'wrong_code');
        await updateUser(trx, userId, { totp_enabled: true });
        await endSessions(trx, userId, { except: sessionId });
        await mailbox.post(trx, user, letters.securityNotice('Two-step sign-in was turned on'));
        return { recoveryCodes: await replaceRecoveryCodes(trx, userId) };
      }),

    async disable(call: UserCall<Proof>) {
      const user = await confirmTwoStepUser(call);
      await commit(async (trx) => {
        await updateUser(trx, user.user_id, { totp_enabled: false, totp_secret: null });
        await dropRecoveryCodes(trx, user.user_id);
        await mailbox.post(trx, user, letters.securityNotice('Two-step sign-in was turned off'));
      });
    },

    async renewRecoveryCodes(call: UserCall<Proof>) {
      const user = await confirmTwoStepUser(call);
      return { recoveryCodes: await commit((trx) => replaceRecoveryCodes(trx, user.user_id)) };
    },
  };
}
