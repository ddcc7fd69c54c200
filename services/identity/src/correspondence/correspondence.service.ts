import type { Caller } from '@larder/service-kit';
import { deadLink } from '../accounts/mailed-link.store.ts';
import { findUserByEmail } from '../accounts/user.store.ts';
import type { Dependencies } from '../dependencies.ts';
import { letters, unsubscribeLink } from '../mail/letters.ts';
import {
  confirmReader,
  dropReader,
  holdReader,
  listConfirmedReaders,
  requestNewsletter,
} from './newsletter.store.ts';

interface Sender {
  caller: Caller | null;
  clientAddress: string;
}

export type CorrespondenceService = ReturnType<typeof createCorrespondenceService>;

export function createCorrespondenceService(dependencies: Dependencies) {
  const { config, db, keyring, throttles, mailbox, commit } = dependencies;
  const unsubscribeToken = (readerId: string) => keyring.seal('newsletter-unsubscribe', readerId);

  return {
    async subscribe({ caller, clientAddress }: Sender, email: string) {
      await throttles.mailByAddress.spend(clientAddress);
      await throttles.mailBySubject.spend(`newsletter ${email.toLowerCase()}`);
      const user = await findUserByEmail(db, email);
      const isTheirs = user && (user.email_verified || user.user_id === caller?.userId);
      await commit(async (trx) => {
        const reader = await requestNewsletter(trx, email, isTheirs ? user.user_id : null);
        const letter = reader.confirmed_at
          ? letters.newsletterWelcome(await unsubscribeToken(reader.id))
          : letters.confirmNewsletter(await keyring.seal('newsletter-confirm', reader.id));
        await mailbox.post(trx, reader, letter);
      });
    },

    confirm: (token: string) =>
      commit(async (trx) => {
        const id = await keyring.open('newsletter-confirm', token);
        const reader = id && (await holdReader(trx, id));
        if (!reader) throw deadLink();
        if (reader.confirmed_at) return;
        await confirmReader(trx, id);
        await mailbox.post(trx, reader, letters.newsletterWelcome(await unsubscribeToken(id)));
      }),

    async unsubscribe(token: string) {
      const id = await keyring.open('newsletter-unsubscribe', token);
      if (!id) throw deadLink();
      await dropReader(db, id);
    },

    listReaders: async () =>
      Promise.all(
        (await listConfirmedReaders(db)).map(async ({ id, email }) => ({
          email,
          unsubscribeUrl: unsubscribeLink(config.PUBLIC_URL, await unsubscribeToken(id)),
        })),
      ),

    /** Goes to the operator alone, so the form cannot carry a stranger's words to anyone else. */
    async contact(
      { caller, clientAddress }: Sender,
      { message, ...from }: { name: string; email: string; message: string },
    ) {
      await throttles.mailByAddress.spend(clientAddress);
      const recipient = { user_id: caller?.userId ?? null, email: mailbox.operatorEmail };
      await commit((trx) => mailbox.post(trx, recipient, letters.contactMessage(from, message)));
    },
  };
}
