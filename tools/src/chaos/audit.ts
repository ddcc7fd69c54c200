import { isDeepStrictEqual } from 'node:util';
import type { PlanContent } from '@larder/contracts';
import { checkPlan, type PlanBasis } from '@larder/planning';
import { stripeControls } from '../stand-ins/stripe/controls-client.ts';
import type { Stack } from '../testing/index.ts';
import type { Ledger } from './traffic.ts';

interface StoredPlan {
  id: number;
  revision: number;
  content: PlanContent;
  basis: PlanBasis;
  ticked: string[];
}

async function* auditHousehold(stack: Stack, { userId, username, checkoutId = '', plans }: Ledger) {
  const accounts = await stack.sql(
    `select user_id, status from identity.users left join billing.subscriptions using (user_id) where username = $1`,
    [username],
  );
  if (!isDeepStrictEqual(accounts, [{ user_id: userId, status: 'trialing' }]))
    yield `${username} is stored as ${JSON.stringify(accounts)}.`;
  const { subscriptions } = await stripeControls(stack).customer(checkoutId);
  if (subscriptions.length !== 1) yield `${username} has ${subscriptions.length} subscriptions.`;

  const stored = await stack.sql<StoredPlan>(
    `select id, revision, content, basis,
            array(select item_id from planner.ticks where plan_id = plans.id and ticked) as ticked
     from planner.plans where user_id = $1`,
    [userId],
  );
  if (stored.length !== plans.length)
    yield `${username} made ${plans.length} plans, and has ${stored.length}.`;
  for (const { latest, swaps, tickedIds } of plans) {
    const plan = stored.find(({ id }) => id === latest.id);
    if (plan?.revision !== 1 + swaps || !isDeepStrictEqual(plan.content.days, latest.days)) {
      yield `Plan ${latest.id} is not as its ${swaps} swaps left it.`;
      continue;
    }
    if (!isDeepStrictEqual(new Set(plan.ticked), new Set(tickedIds)))
      yield `Plan ${plan.id} has other ticks than were made.`;
    for (const { severity, message } of checkPlan(plan.content, plan.basis)) {
      if (severity !== 'bent' && severity !== 'budget') yield `Plan ${plan.id}: ${message}`;
    }
  }
}

/** Where what is stored differs from what was acknowledged, or breaks a rule. */
export async function audit(stack: Stack, ledgers: Ledger[]) {
  const faults: string[] = [];
  for (const ledger of ledgers)
    faults.push(...(await Array.fromAsync(auditHousehold(stack, ledger))));
  return faults;
}
