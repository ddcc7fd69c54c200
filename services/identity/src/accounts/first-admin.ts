import { lockUntilCommit } from '@larder/service-kit';
import { hashPassword } from '../credentials/passwords.ts';
import type { Dependencies } from '../dependencies.ts';
import { findUser, findUserByLogin, insertUser } from './user.store.ts';

/** Only while there is no admin, and always as a new account: a name never makes an admin. */
export async function createFirstAdmin({ db, config, runtime }: Dependencies) {
  const { ADMIN_USERNAME: username, ADMIN_PASSWORD: password } = config;
  if (!password) return;
  await db.transaction(async (trx) => {
    await lockUntilCommit(trx, 'admins');
    if (await findUser(trx, { role: 'admin' })) return;
    if (await findUserByLogin(trx, username)) {
      runtime.logger.error('no admin was created: a member has ADMIN_USERNAME, so choose another');
      return;
    }
    await insertUser(trx, { username, role: 'admin', password_hash: await hashPassword(password) });
  });
}
