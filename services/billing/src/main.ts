import { jobs, routes } from '@larder/contracts';
import {
  connectDatabase,
  createServiceApp,
  handle,
  openDatabase,
  repeat,
  runProcess,
  serveUserData,
  startRelay,
  workOn,
} from '@larder/service-kit';
import { readConfig } from './config.ts';
import type { Dependencies } from './dependencies.ts';
import { reconcile, startReconciliation } from './reconciliation/reconcile.ts';
import { readReport } from './report/report.ts';
import { foldTotals } from './report/totals.store.ts';
import { createStripe } from './stripe/client.ts';
import { passOnEmail } from './subscriptions/email-change.ts';
import { eraseCustomer } from './subscriptions/erasure.ts';
import { createWithSubscriber } from './subscriptions/subscriber.ts';
import { subscriptionHandlers } from './subscriptions/subscription.routes.ts';
import { renewTestSubscriptions } from './subscriptions/test-subscriptions.ts';
import { userData } from './user-data.ts';
import { startApplyingEvents } from './webhooks/apply-events.ts';
import { webhookHandler } from './webhooks/webhook.routes.ts';

const config = readConfig();

await runProcess('billing', config, async (runtime) => {
  const db = await openDatabase(runtime, config, new URL('../migrations', import.meta.url));
  const waitingDb = connectDatabase('billing-stripe', config, runtime.logger);
  runtime.onStop(() => waitingDb.destroy());
  const stripe = createStripe(config);
  const withSubscriber = createWithSubscriber(runtime, waitingDb, stripe);
  const dependencies: Dependencies = { runtime, config, db, stripe, withSubscriber };

  startRelay(runtime, db);
  const events = startApplyingEvents(dependencies);
  startReconciliation(dependencies);
  repeat(runtime, 'test subscriptions', 60_000, () => renewTestSubscriptions(dependencies));
  repeat(runtime, 'totals', 60_000, () => foldTotals(db));
  workOn(runtime, jobs.billingEmail, (change) => passOnEmail(dependencies, change));

  return createServiceApp(runtime, 'billing', [
    ...subscriptionHandlers(dependencies),
    webhookHandler(dependencies, events.wake),
    handle(routes.billingReport, () => readReport(db)),
    handle(routes.reconcileBilling, async () => {
      await reconcile(dependencies);
      return readReport(db);
    }),
    serveUserData(runtime, db, userData, {
      beforeErase: (userId) =>
        withSubscriber(userId, (subscriber) => eraseCustomer(stripe, subscriber)),
    }),
  ]);
});
