import { PLAN_BY_PRICE_ID, SUBSCRIPTION_PLANS, routes } from '@larder/contracts';
import { createHourlyLimit, handle, okAfter, tooMany, type Caller } from '@larder/service-kit';
import { findCheckout, openCheckout } from '../checkout/checkout.service.ts';
import type { Dependencies } from '../dependencies.ts';
import { cancel, resume } from './cancellation.ts';
import { changePlan, previewPlanChange } from './plan-change.ts';
import { openPortal } from './portal.ts';
import type { Subscriber } from './subscriber.ts';
import { describeSubscription, markPending, readSubscription } from './subscription.store.ts';
import { setTestSubscriptions } from './test-subscriptions.ts';

export function subscriptionHandlers(dependencies: Dependencies) {
  const { runtime, config, db, stripe, withSubscriber } = dependencies;
  const limit = createHourlyLimit(runtime, 'stripe', config.STRIPE_CALLS_PER_HOUR);

  /** Stripe's rate limit is shared by everyone, so no one user may spend it. */
  async function actFor<T>({ userId }: Caller, work: (subscriber: Subscriber) => Promise<T>) {
    const waitSeconds = await limit(userId);
    if (waitSeconds > 0)
      throw tooMany('Too many billing requests. Please try again later.', waitSeconds);
    return withSubscriber(userId, work);
  }

  const changeFor = (caller: Caller, change: (subscriber: Subscriber) => Promise<unknown>) =>
    actFor(caller, async (subscriber) => {
      await change(subscriber);
      return describeSubscription(subscriber.row);
    });

  return [
    handle(routes.subscriptionPlans, () => [...SUBSCRIPTION_PLANS]),
    handle(routes.subscriptionStatus, async ({ caller }) => {
      const subscription = describeSubscription(await readSubscription(db, caller.userId));
      return caller.role === 'admin'
        ? { ...subscription, tier: subscription.tier ?? 'admin' }
        : subscription;
    }),
    handle(routes.markPending, ({ caller, body }) =>
      okAfter(markPending(db, caller.userId, body.tier)),
    ),
    handle(routes.setTestSubscriptions, ({ body }) =>
      okAfter(setTestSubscriptions(dependencies, body.accounts)),
    ),

    handle(routes.openCheckout, ({ caller, body }) =>
      actFor(caller, (subscriber) => openCheckout(dependencies, subscriber, body)),
    ),
    handle(routes.findCheckout, ({ caller, query }) =>
      actFor(caller, (subscriber) => findCheckout(stripe, subscriber, query.sessionId)),
    ),
    handle(routes.openBillingPortal, ({ caller }) =>
      actFor(caller, (subscriber) => openPortal(dependencies, subscriber)),
    ),
    handle(routes.previewPlanChange, ({ caller, query }) =>
      actFor(caller, (subscriber) =>
        previewPlanChange(stripe, subscriber, PLAN_BY_PRICE_ID[query.priceId]),
      ),
    ),

    handle(routes.syncSubscription, ({ caller }) => changeFor(caller, ({ sync }) => sync())),
    handle(routes.cancelSubscription, ({ caller }) =>
      changeFor(caller, (subscriber) => cancel(stripe, subscriber)),
    ),
    handle(routes.resumeSubscription, ({ caller }) =>
      changeFor(caller, (subscriber) => resume(stripe, subscriber)),
    ),
    handle(routes.changePlan, ({ caller, body }) =>
      changeFor(caller, (subscriber) =>
        changePlan(stripe, subscriber, PLAN_BY_PRICE_ID[body.priceId], body.dueNow),
      ),
    ),
  ];
}
