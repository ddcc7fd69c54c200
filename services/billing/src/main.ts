import { routes, type Subscription } from '@larder/contracts';
import { createServiceApp, handle, openDatabase, runProcess } from '@larder/service-kit';
import { readConfig } from './config.ts';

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
  ]);
});
