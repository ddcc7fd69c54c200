import type { Knex } from 'knex';

interface Reader {
  id: string;
  user_id: number | null;
  email: string;
  confirmed_at: Date | null;
}

const IS_FRESH = `requested_at > now() - interval '7 days'`;

const readers = (db: Knex) => db('newsletter_readers');

export async function requestNewsletter(db: Knex, email: string, userId: number | null) {
  const [reader] = await readers(db)
    .insert({ email: email.toLowerCase(), user_id: userId })
    .onConflict('email')
    .merge({ requested_at: db.fn.now() })
    .returning<Reader[]>('*');
  return reader as Reader;
}

/** Finds a reader who has confirmed or still may, and holds them until the commit. */
export const holdReader = (trx: Knex.Transaction, id: string) =>
  readers(trx)
    .where({ id })
    .whereRaw(`(confirmed_at is not null or ${IS_FRESH})`)
    .forUpdate()
    .first<Reader | undefined>();

export const confirmReader = (db: Knex, id: string) =>
  readers(db).where({ id }).update({ confirmed_at: db.fn.now() });

export const listConfirmedReaders = (db: Knex) =>
  readers(db).whereNotNull('confirmed_at').orderBy('email').select<Reader[]>();

/** Once an account has proved an address, that address's subscription is part of its data. */
export const claimNewsletterReader = (db: Knex, userId: number, email: string) =>
  readers(db).where({ email: email.toLowerCase() }).update({ user_id: userId });

export const dropReader = (db: Knex, id: string) => readers(db).where({ id }).delete();

export const dropUnconfirmedReaders = (db: Knex) =>
  readers(db).whereNull('confirmed_at').whereRaw(`not ${IS_FRESH}`).delete();
