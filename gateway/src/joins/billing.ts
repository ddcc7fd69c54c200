import { PLAN_BY_PRICE_ID, routes, type NewAccount, type Tier } from '@larder/contracts';
import { handle, notSignedIn, type Call } from '@larder/service-kit';
import type { Request } from 'express';
import type { Visitor } from '../access/visitors.ts';
import type { JoinDependencies } from './dependencies.ts';
import { adoptSession } from './sign-in.ts';

const isAccount = ({ session: { account } }: Visitor, { username, email }: NewAccount) =>
  account.username === username && account.email?.toLowerCase() === email.toLowerCase();

export function billingJoins(dependencies: JoinDependencies) {
  const { services, visitors } = dependencies;

  const openCheckout = (req: Request, { caller, session }: Visitor, tier: Tier) =>
    services.call({ caller, req }, routes.openCheckout, {
      body: { tier, email: session.account.email },
    });

  /** A repeat, after the payment page failed to open, goes on with the account already made. */
  async function signInGuest(call: Call<typeof routes.guestCheckout>) {
    const visitor = await visitors.find(call.req);
    if (visitor && isAccount(visitor, call.body.user)) return visitor;
    const opened = await services.call(call, routes.createAccount, { body: call.body.user });
    return adoptSession(dependencies, call, opened);
  }

  return [
    ...[routes.createCheckout, routes.createSubscription].map((route) =>
      handle(route, async ({ req, body }) => {
        const visitor = await visitors.find(req);
        if (!visitor) throw notSignedIn('Please sign in.');
        return openCheckout(req, visitor, PLAN_BY_PRICE_ID[body.priceId].tier);
      }),
    ),

    handle(routes.guestCheckout, async (call) =>
      openCheckout(call.req, await signInGuest(call), call.body.plan),
    ),
  ];
}
