import { routes, type User } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { Visitor } from '../access/visitors.ts';
import type { JoinDependencies } from './dependencies.ts';

export async function describeUser(visitor: Visitor): Promise<User> {
  const subscription = await visitor.subscription();
  return {
    ...visitor.session.account,
    subscriptionStatus: subscription?.status ?? 'unknown',
    subscriptionTier: visitor.caller.role === 'admin' ? 'admin' : (subscription?.tier ?? null),
  };
}

export const userJoins = ({ visitors }: JoinDependencies) => [
  handle(routes.currentUser, async ({ req }) => {
    const visitor = await visitors.find(req);
    return visitor && describeUser(visitor);
  }),
];
