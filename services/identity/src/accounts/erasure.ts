import { SERVICES, erasureJob, type Proof } from '@larder/contracts';
import { addJob, conflict, dropLane, eraseUserRows, lockUntilCommit } from '@larder/service-kit';
import type { Knex } from 'knex';
import type { Dependencies, UserCall } from '../dependencies.ts';
import { emailLaneOf } from './profile.service.ts';
import { findUsers } from './user.store.ts';

const REPEAT_AFTER = '10 minutes';

async function orderErasure(trx: Knex.Transaction, userId: number) {
  for (const service of SERVICES) await addJob(trx, erasureJob(service), { userId });
}

/** The account goes at once. The other services follow by jobs, which wait for any that is down. */
export async function eraseAccount(
  { runtime, proofs, commitAccessChange }: Dependencies,
  call: UserCall<Proof>,
) {
  const { user_id: userId, role } = await proofs.confirmUser(call);
  await commitAccessChange(async (trx) => {
    if (role === 'admin') {
      await lockUntilCommit(trx, 'admins');
      if ((await findUsers(trx, { role })).length === 1)
        throw conflict('The only admin account cannot be deleted.');
    }
    await eraseUserRows(trx, userId);
    await dropLane(trx, emailLaneOf(userId));
    await orderErasure(trx, userId);
    await trx('recent_erasures')
      .insert({ erased_id: userId, repeat_at: trx.raw('now() + ?::interval', [REPEAT_AFTER]) })
      .onConflict()
      .ignore();
  });
  runtime.logger.info({ userId }, 'account deleted');
}

/** A request or a job that was under way during an erasure may have written a row after it. */
export async function repeatRecentErasures(trx: Knex.Transaction) {
  const due = await trx('recent_erasures')
    .where('repeat_at', '<=', trx.fn.now())
    .delete()
    .returning<{ erased_id: number }[]>('erased_id');
  for (const { erased_id: userId } of due) await orderErasure(trx, userId);
}
