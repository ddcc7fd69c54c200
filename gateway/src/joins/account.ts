import { SERVICES, routes } from '@larder/contracts';
import { handle } from '@larder/service-kit';
import type { JoinDependencies } from './dependencies.ts';

export const accountJoins = ({ services, cookie }: JoinDependencies) => [
  // With a service down this fails: a partial export would pass for a whole one.
  handle(routes.exportAccount, async (call) => {
    const parts = await Promise.all(
      SERVICES.map(
        async (name) => [name, await services.call(call, routes[`user-data/${name}`])] as const,
      ),
    );
    call.res.attachment('larder-data.json');
    return { exportedAt: new Date().toISOString(), data: Object.fromEntries(parts) };
  }),

  handle(routes.deleteAccount, async (call) => {
    const reply = await services.call(call, routes.eraseAccount, { body: call.body });
    cookie.clear(call.res);
    return reply;
  }),

  handle(routes.setUpTestAccounts, async (call) => {
    const reply = await services.call(call, routes.resetTestAccounts);
    const accounts = reply.accounts.map(({ password, ...account }) => account);
    await services.call(call, routes.setTestSubscriptions, { body: { accounts } });
    return reply;
  }),
];
