import type { Knex } from 'knex';
import { Secret, TOTP } from 'otpauth';
import type { UserRow } from '../accounts/user.store.ts';
import type { Keyring } from './keyring.ts';
import { hashToken } from './tokens.ts';

const RECOVERY_CODE_COUNT = 10;
// Enough that a fast hash protects them, and they outlive a lost IDENTITY_SECRET.
const RECOVERY_CODE_BYTES = 15;

export function newAuthenticator(username: string) {
  const totp = new TOTP({ issuer: 'Larder', label: username });
  return { secret: totp.secret.base32, uri: totp.toString() };
}

/** Accepts a code once: neither it nor an older one works again. */
export async function spendTotpCode(db: Knex, keyring: Keyring, user: UserRow, code: string) {
  const secret = await keyring.open('totp', user.totp_secret ?? '');
  if (!secret || !/^\d{6}$/.test(code)) return false;
  const totp = new TOTP({ secret });
  const timestamp = Date.now();
  const drift = totp.validate({ token: code, timestamp, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp }) + drift;
  const updated = await db('users')
    .where({ user_id: user.user_id, totp_secret: user.totp_secret })
    .where('totp_last_step', '<', step)
    .update({ totp_last_step: step });
  return updated > 0;
}

export const spendRecoveryCode = async (db: Knex, userId: number, code: string) =>
  (await db('recovery_codes')
    .where({ user_id: userId, code_hash: hashToken(code) })
    .delete()) > 0;

export const dropRecoveryCodes = (db: Knex, userId: number) =>
  db('recovery_codes').where({ user_id: userId }).delete();

export const countRecoveryCodes = async (db: Knex, userId: number) =>
  (await db('recovery_codes').where({ user_id: userId }).pluck('user_id')).length;

export async function replaceRecoveryCodes(trx: Knex.Transaction, userId: number) {
  const codes = Array.from(
    { length: RECOVERY_CODE_COUNT },
    () => new Secret({ size: RECOVERY_CODE_BYTES }).base32,
  );
  await dropRecoveryCodes(trx, userId);
  await trx('recovery_codes').insert(
    codes.map((code) => ({ user_id: userId, code_hash: hashToken(code) })),
  );
  return codes.map((code) => code.replace(/.{4}(?=.)/g, '$&-'));
}
