import type { Account } from '@larder/contracts';
import { conflict, notSignedIn } from '@larder/service-kit';
import type { Knex } from 'knex';

export interface UserRow {
  user_id: number;
  username: string;
  username_key: string;
  email: string | null;
  email_verified: boolean;
  password_hash: string;
  role: Account['role'];
  is_test: boolean;
  totp_secret: string | null;
  totp_enabled: boolean;
  totp_last_step: string;
  created_at: Date;
}

type UserChanges = Partial<Omit<UserRow, 'user_id' | 'username_key'>>;

const TAKEN = {
  username: 'That username is already taken.',
  email: 'An account with that email address already exists.',
};

export const taken = (field: keyof typeof TAKEN) =>
  conflict(TAKEN[field], { code: `${field}_taken`, fields: { [field]: TAKEN[field] } });

function explainClash(error: unknown): never {
  const { constraint } = error as { constraint?: string };
  if (constraint === 'username_taken') throw taken('username');
  if (constraint === 'email_taken') throw taken('email');
  throw error;
}

export const foldCase = (text: string) => text.toUpperCase().toLowerCase();

const withKey = (values: UserChanges) => ({
  ...values,
  username_key: values.username && foldCase(values.username),
});

export const toAccount = (user: UserRow): Account => ({
  id: user.user_id,
  username: user.username,
  email: user.email,
  role: user.role,
  createdAt: user.created_at.toISOString(),
});

export const findUsers = (db: Knex, match: Partial<UserRow>): Promise<UserRow[]> =>
  db<UserRow>('users').where(match).orderBy('user_id');

export const findUser = async (db: Knex, match: Partial<UserRow>) =>
  (await findUsers(db, match)).at(0);

export const findUserByEmail = (db: Knex, email: string): Promise<UserRow | undefined> =>
  db<UserRow>('users').whereRaw('lower(email collate "C") = ?', [email.toLowerCase()]).first();

/** A username holds no @, so the two cannot be confused. */
export const findUserByLogin = (db: Knex, name: string) =>
  name.includes('@') ? findUserByEmail(db, name) : findUser(db, { username_key: foldCase(name) });

export async function requireUser(db: Knex, userId: number) {
  const user = await findUser(db, { user_id: userId });
  if (!user) throw notSignedIn('Please sign in.');
  return user;
}

/** Holds the user until the commit, and fails if the password changed since it was checked. */
export async function holdProvenUser(trx: Knex.Transaction, { user_id, password_hash }: UserRow) {
  const held = await trx<UserRow>('users').where({ user_id, password_hash }).forUpdate().first();
  if (!held) throw notSignedIn('Your password has just changed. Please sign in again.');
}

export async function insertUser(db: Knex, values: UserChanges) {
  const [user] = await db<UserRow>('users')
    .insert(withKey(values))
    .returning('*')
    .catch(explainClash);
  return user as UserRow;
}

export async function updateUser(db: Knex, userId: number, changes: UserChanges) {
  await db<UserRow>('users')
    .where({ user_id: userId })
    .update(withKey(changes))
    .catch(explainClash);
}
