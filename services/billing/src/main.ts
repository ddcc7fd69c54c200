import { routes, type Subscription } from '@larder/contracts';
import {
  announceAccessChange,
  createServiceApp,
  handle,
  openDatabase,
  runProcess,
  serveUserData,
} from '@larder/service-kit';
import { readConfig } from './config.ts';
import { userData } from './user-data.ts';

const config = readConfig();

await runProcess('billing', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  return createServiceApp(runtime, 'billing', [
    handle(routes.subscriptionStatus, async ({ caller }) => {
      const row = await db('subscriptions')
        .where({ user_id: caller.userId })
        .first<Pick<Subscription, 'status' | 'tier'> | undefined>('status', 'tier');
      return { status: 'none', tier: null, endDate: null, ...row };
    }),
    handle(routes.markPending, async ({ caller, body }) => {
      await db('subscriptions')
        .insert({ user_id: caller.userId, status: 'pending', tier: body.tier })
        .onConflict('user_id')
        .ignore();
      return { ok: true } as const;
    }),
    handle(routes.setTestSubscriptions, async ({ body }) => {
      const rows = body.accounts.map((account) => ({
        user_id: account.id,
        status: account.subscriptionStatus,
        tier: account.subscriptionTier,
        is_test: true,
      }));
      await db('subscriptions').insert(rows).onConflict('user_id').merge();
      await announceAccessChange(runtime);
      return { ok: true } as const;
    }),
    serveUserData(runtime, db, userData),
  ]);
});
