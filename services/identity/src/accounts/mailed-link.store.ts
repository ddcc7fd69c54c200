import { invalid } from '@larder/service-kit';
import type { Knex } from 'knex';
import { hashToken, newToken } from '../credentials/tokens.ts';

const LIFETIMES = { reset: '30 minutes', verify: '24 hours' };

type Purpose = keyof typeof LIFETIMES;

interface MailedLink {
  user_id: number;
  /** Where the link was sent. */
  email: string;
}

export const deadLink = () =>
  invalid('This link has expired or was already used. Please ask for a new one.', {
    code: 'dead_link',
  });

const liveLinks = (db: Knex, purpose: Purpose) =>
  db('mailed_links').where({ purpose }).where('expires_at', '>', db.fn.now());

/** Returns the link's token. It replaces the user's earlier link of the same purpose. */
export async function issueLink(db: Knex, purpose: Purpose, userId: number, email: string) {
  const token = newToken();
  await db('mailed_links')
    .insert({
      user_id: userId,
      purpose,
      email,
      token_hash: hashToken(token),
      expires_at: db.raw('now() + ?::interval', [LIFETIMES[purpose]]),
    })
    .onConflict(['user_id', 'purpose'])
    .merge();
  return token;
}

/** A transaction that rolls back leaves the link usable. */
export async function spendLink(trx: Knex.Transaction, purpose: Purpose, token: string) {
  const [link] = await liveLinks(trx, purpose)
    .where({ token_hash: hashToken(token) })
    .delete()
    .returning<MailedLink[]>(['user_id', 'email']);
  if (!link) throw deadLink();
  return link;
}

export const findLink = (db: Knex, purpose: Purpose, userId: number) =>
  liveLinks(db, purpose).where({ user_id: userId }).first<MailedLink | undefined>();

export const dropLinks = (db: Knex, userId: number) =>
  db('mailed_links').where({ user_id: userId }).delete();

export const dropExpiredLinks = (db: Knex) =>
  db('mailed_links').where('expires_at', '<', db.fn.now()).delete();
