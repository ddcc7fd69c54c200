import { routes } from '@larder/contracts';
import { handle, okAfter } from '@larder/service-kit';
import type { Dependencies } from '../dependencies.ts';
import { eraseAccount } from './erasure.ts';
import type { PasswordService } from './password.service.ts';
import type { ProfileService } from './profile.service.ts';
import { listTestAccounts, resetTestAccounts } from './test-accounts.ts';
import type { TwoStepService } from './two-step.service.ts';

export const profileHandlers = (profiles: ProfileService) => [
  handle(routes.accountSecurity, ({ caller }) => profiles.describeSecurity(caller)),
  handle(routes.renameAccount, ({ caller, body }) =>
    okAfter(profiles.rename(caller.userId, body.username)),
  ),
  handle(routes.changeEmail, (call) => okAfter(profiles.changeEmail(call))),
  handle(routes.resendVerification, ({ caller }) =>
    okAfter(profiles.resendVerification(caller.userId)),
  ),
  handle(routes.verifyEmail, ({ body }) => okAfter(profiles.verifyEmail(body.token))),
];

export const passwordHandlers = (passwords: PasswordService) => [
  handle(routes.changePassword, (call) => okAfter(passwords.change(call))),
  handle(routes.requestPasswordReset, ({ body, clientAddress }) =>
    okAfter(passwords.requestReset(body.email, clientAddress)),
  ),
  handle(routes.resetPassword, ({ body }) => okAfter(passwords.reset(body.token, body.password))),
];

export const twoStepHandlers = (twoStep: TwoStepService) => [
  handle(routes.startTotp, (call) => twoStep.start(call)),
  handle(routes.enableTotp, ({ caller, body }) => twoStep.enable(caller, body.code)),
  handle(routes.disableTotp, (call) => okAfter(twoStep.disable(call))),
  handle(routes.renewRecoveryCodes, (call) => twoStep.renewRecoveryCodes(call)),
];

export const accountHandlers = (dependencies: Dependencies) => [
  handle(routes.eraseAccount, (call) => okAfter(eraseAccount(dependencies, call))),
  handle(routes.listTestAccounts, async () => ({
    accounts: await listTestAccounts(dependencies.db),
  })),
  handle(routes.resetTestAccounts, async () => ({
    accounts: await dependencies.commitAccessChange(resetTestAccounts),
  })),
];
