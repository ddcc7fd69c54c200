import type { Device, OpenedSession, Session } from '@larder/contracts';
import type { Knex } from 'knex';
import { toAccount, type UserRow } from '../accounts/user.store.ts';
import { hashToken, newToken } from '../credentials/tokens.ts';

const DAY_MS = 86_400_000;
const REMEMBERED = { idleDays: 30, absoluteDays: 30 };
const UNTIL_BROWSER_CLOSES = { idleDays: 1, absoluteDays: 7 };

const IS_LIVE = 'expires_at > now() and last_seen_at + idle_limit > now()';

export async function insertSession(
  db: Knex,
  user: UserRow,
  { device, remembered }: { device: string; remembered: boolean },
): Promise<OpenedSession> {
  const { idleDays, absoluteDays } = remembered ? REMEMBERED : UNTIL_BROWSER_CLOSES;
  const token = newToken();
  const sessionId = crypto.randomUUID();
  await db('sessions').insert({
    id: sessionId,
    user_id: user.user_id,
    token_hash: hashToken(token),
    device,
    idle_limit: `${idleDays} days`,
    expires_at: db.raw('now() + make_interval(days => ?)', [absoluteDays]),
  });
  return {
    session: { sessionId, account: toAccount(user) },
    token,
    cookieLifetimeMs: remembered ? absoluteDays * DAY_MS : undefined,
  };
}

/** Finds a live session and notes its use, which costs a write at most once a minute. */
export async function touchSession(db: Knex, token: string): Promise<Session | null> {
  const { rows } = await db.raw<{ rows: (UserRow & { id: string })[] }>(
    `with live as (select id, user_id from sessions where token_hash = ? and ${IS_LIVE}),
     touched as (
       update sessions set last_seen_at = now()
       where id in (select id from live) and last_seen_at < now() - interval '1 minute')
     select live.id, users.* from live join users using (user_id)`,
    [hashToken(token)],
  );
  const [row] = rows;
  return row ? { sessionId: row.id, account: toAccount(row) } : null;
}

export async function listDevices(db: Knex, userId: number, currentId: string): Promise<Device[]> {
  const rows = await db('sessions')
    .where({ user_id: userId })
    .whereRaw(IS_LIVE)
    .orderByRaw('id = ? desc, last_seen_at desc', [currentId])
    .select<{ id: string; device: string; last_seen_at: Date }[]>('id', 'device', 'last_seen_at');
  return rows.map(({ id, device, last_seen_at }) => ({
    id,
    name: device,
    lastSeenAt: last_seen_at.toISOString(),
    current: id === currentId,
  }));
}

export const endSessionByToken = (db: Knex, token: string) =>
  db('sessions')
    .where({ token_hash: hashToken(token) })
    .delete();

export const endSession = (db: Knex, userId: number, sessionId: string) =>
  db('sessions').where({ user_id: userId, id: sessionId }).delete();

export const endSessions = (db: Knex, userId: number, { except }: { except?: string } = {}) =>
  db('sessions')
    .where({ user_id: userId })
    .whereNot({ id: except ?? null })
    .delete();

export const dropExpiredSessions = (db: Knex) =>
  db('sessions').whereRaw(`not (${IS_LIVE})`).delete();
