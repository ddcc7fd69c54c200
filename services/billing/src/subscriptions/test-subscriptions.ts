import { PLAN_BY_TIER, TRIAL_DAYS, centsOf, type Tier } from '@larder/contracts';
import { announceAccessChange, conflict } from '@larder/service-kit';
import type { Dependencies } from '../dependencies.ts';
import { subscriptions, type SubscriptionRow } from './subscription.store.ts';

interface TestAccount {
  id: number;
  subscriptionStatus: string;
  subscriptionTier: Tier;
}

export function refuseTestAccount({ is_test }: SubscriptionRow) {
  if (is_test)
    throw conflict('This is a test account, which has no card and no invoices.', {
      code: 'test_account',
    });
}

export async function setTestSubscriptions({ runtime, db }: Dependencies, accounts: TestAccount[]) {
  for (const { id, subscriptionStatus: status, subscriptionTier: tier } of accounts) {
    const plan = PLAN_BY_TIER[tier];
    const period = status === 'trialing' ? `${TRIAL_DAYS} days` : `1 ${plan.interval}`;
    await subscriptions(db)
      .insert({
        user_id: id,
        status,
        tier,
        price_cents: centsOf(plan),
        end_date: db.raw('now() + ?::interval', [period]),
        is_ending: false,
        is_test: true,
      })
      .onConflict('user_id')
      .merge();
  }
  await announceAccessChange(runtime);
}

/** With no Stripe behind them, test accounts convert, renew and end here. */
export async function renewTestSubscriptions({ runtime, db }: Dependencies) {
  const { rowCount } = await db.raw<{ rowCount: number }>(
    `update subscriptions set
       status = case when is_ending then 'canceled' else 'active' end,
       end_date = end_date + case when is_ending then interval '0' when tier = 'annual' then '1 year' else '1 month' end,
       is_ending = false
     where is_test and status <> 'canceled' and end_date <= now()`,
  );
  if (rowCount > 0) await announceAccessChange(runtime);
}
