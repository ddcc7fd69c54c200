import { repeat } from '@larder/service-kit';
import { repeatRecentErasures } from './accounts/erasure.ts';
import { dropExpiredLinks } from './accounts/mailed-link.store.ts';
import { dropUnconfirmedReaders } from './correspondence/newsletter.store.ts';
import type { Dependencies } from './dependencies.ts';
import { dropExpiredSessions } from './sessions/session.store.ts';

const EVERY_MS = 5 * 60_000;

export function startHousekeeping({ runtime, db, commit }: Dependencies) {
  repeat(runtime, 'housekeeping', EVERY_MS, async () => {
    await commit(repeatRecentErasures);
    await dropExpiredSessions(db);
    await dropExpiredLinks(db);
    await dropUnconfirmedReaders(db);
  });
}
