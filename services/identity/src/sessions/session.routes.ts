import { routes, type Route } from '@larder/contracts';
import { handle, notFound, okAfter, type Call } from '@larder/service-kit';
import type { Dependencies } from '../dependencies.ts';
import { nameDevice } from './device-name.ts';
import { endSession, endSessions, touchSession } from './session.store.ts';
import type { Client, SignInService } from './sign-in.service.ts';

const clientOf = (call: Pick<Call<Route>, 'caller' | 'clientAddress' | 'req'>): Client => ({
  caller: call.caller,
  clientAddress: call.clientAddress,
  device: nameDevice(call.req.get('user-agent')),
});

export const sessionHandlers = (
  { db, commitAccessChange }: Dependencies,
  signIn: SignInService,
) => [
  handle(routes.createAccount, (call) => signIn.register(clientOf(call), call.body)),
  handle(routes.openSession, (call) => signIn.logIn(clientOf(call), call.body)),
  handle(routes.resolveSession, ({ body }) => touchSession(db, body.token)),
  handle(routes.closeSession, ({ body }) => okAfter(signIn.logOut(body.token))),
  handle(routes.signOutOtherDevices, ({ caller }) =>
    okAfter(
      commitAccessChange((trx) => endSessions(trx, caller.userId, { except: caller.sessionId })),
    ),
  ),
  handle(routes.signOutDevice, async ({ caller, params }) => {
    const ended = await commitAccessChange((trx) => endSession(trx, caller.userId, params.id));
    if (!ended) throw notFound('That device is not signed in.');
    return { ok: true } as const;
  }),
];
