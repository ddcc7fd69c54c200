import { jobs } from '@larder/contracts';
import { addJob, workOn, type Runtime } from '@larder/service-kit';
import type { Knex } from 'knex';
import { createTransport, type SendMailOptions } from 'nodemailer';
import { findUser } from '../accounts/user.store.ts';
import type { Config } from '../config.ts';
import type { Keyring } from '../credentials/keyring.ts';
import { letters, type Letter } from './letters.ts';

const SMTP_TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 30_000 };

interface Recipient {
  /** Whose data the letter is, while it waits. */
  user_id: number | null;
  email: string | null;
}

/** A wrong login or a refused sender is ours to fix, so only a refused recipient ends the retries. */
function isRefusedForGood(error: unknown) {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}

export type Mailbox = ReturnType<typeof startMailbox>;

/** Letters hold links that open accounts, so they wait encrypted, and a job carries only an id. */
export function startMailbox(runtime: Runtime, config: Config, db: Knex, keyring: Keyring) {
  const { hostname } = new URL(config.PUBLIC_URL);
  const from = config.MAIL_FROM ?? `Larder <${config.OPERATOR_EMAIL ?? `larder@${hostname}`}>`;
  const transport = createTransport({ url: config.SMTP_URL, ...SMTP_TIMEOUTS });

  const address = (to: string, { subject, write, replyTo }: Letter): SendMailOptions => ({
    to,
    replyTo,
    subject,
    text: write(config.PUBLIC_URL).join('\n\n'),
  });

  /** A repeated job sends the same Message-ID, by which mail programs drop the copy. */
  async function send(id: string, message: SendMailOptions) {
    const messageId = `<${id}@${hostname}>`;
    await transport.sendMail({ ...message, from, messageId }).catch((error: unknown) => {
      if (!isRefusedForGood(error)) throw error;
      runtime.logger.warn({ messageId }, 'the mail server refused a recipient');
    });
  }

  workOn(runtime, jobs.mail, async ({ mailId }) => {
    const row = await db('unsent_mail')
      .where({ id: mailId })
      .first<{ sealed: string } | undefined>();
    if (!row) return;
    const message = await keyring.open('mail', row.sealed);
    if (!message) throw new Error('A letter was sealed under another IDENTITY_SECRET');
    await send(mailId, JSON.parse(message) as SendMailOptions);
    await db('unsent_mail').where({ id: mailId }).delete();
  });

  workOn(runtime, jobs.trialReminder, async ({ userId, amountCents, date }, jobId) => {
    const user = await findUser(db, { user_id: userId });
    if (user?.email) await send(jobId, address(user.email, letters.trialEnding(amountCents, date)));
  });

  return {
    operatorEmail: config.OPERATOR_EMAIL ?? from,

    /** Sent once the transaction commits. An account without an address gets nothing. */
    async post(trx: Knex.Transaction, { user_id, email }: Recipient, letter: Letter) {
      if (!email) return;
      const mailId = crypto.randomUUID();
      const sealed = await keyring.seal('mail', JSON.stringify(address(email, letter)));
      await trx('unsent_mail').insert({ id: mailId, user_id, sealed });
      await addJob(trx, jobs.mail, { mailId });
    },
  };
}
