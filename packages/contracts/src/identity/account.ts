import { z } from 'zod';
import { defineRoute, okSchema } from '../route.ts';
import {
  codeField,
  emailField,
  linkTokenField,
  newPasswordField,
  proofSchema,
  usernameField,
} from './fields.ts';

const deviceSchema = z.object({
  id: z.uuid(),
  name: z.string(),
  lastSeenAt: z.iso.datetime(),
  current: z.boolean(),
});

const securitySchema = z.object({
  emailVerified: z.boolean(),
  /** A new address whose link has not been opened yet. */
  pendingEmail: z.string().nullable(),
  totpEnabled: z.boolean(),
  recoveryCodesLeft: z.int(),
  devices: z.array(deviceSchema),
});

const recoveryCodesSchema = z.object({ recoveryCodes: z.array(z.string()) });

export type Device = z.infer<typeof deviceSchema>;
export type AccountSecurity = z.infer<typeof securitySchema>;

const ownAccount = { service: 'identity', access: 'user' } as const;

export const accountRoutes = {
  accountSecurity: defineRoute({
    ...ownAccount,
    method: 'get',
    path: '/api/account/security',
    summary: 'The state of the email address and two-step sign-in, and the signed-in devices',
    reply: securitySchema,
  }),
  renameAccount: defineRoute({
    ...ownAccount,
    method: 'patch',
    path: '/api/account',
    summary: 'Change the username',
    body: z.object({ username: usernameField }),
    reply: okSchema,
  }),
  changePassword: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/password',
    summary: 'Change the password, and sign out every other device',
    body: proofSchema.extend({ newPassword: newPasswordField }),
    reply: okSchema,
  }),
  changeEmail: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/email',
    summary: 'Mail a link to a new address, which takes over once the link is opened',
    body: proofSchema.extend({ email: emailField }),
    reply: okSchema,
  }),
  resendVerification: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/email/resend',
    summary: 'Mail the link that confirms the current address again',
    reply: okSchema,
  }),
  verifyEmail: defineRoute({
    method: 'post',
    path: '/api/verify-email',
    service: 'identity',
    access: 'public',
    summary: 'Confirm an address with a mailed link',
    body: z.object({ token: linkTokenField }),
    reply: okSchema,
  }),
  startTotp: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/totp',
    summary: 'Make a secret for an authenticator app',
    body: proofSchema,
    reply: z.object({ secret: z.string(), uri: z.string() }),
  }),
  enableTotp: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/totp/enable',
    summary: "Turn on two-step sign-in with the app's first code",
    body: z.object({ code: codeField }),
    reply: recoveryCodesSchema,
  }),
  disableTotp: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/totp/disable',
    summary: 'Turn off two-step sign-in',
    body: proofSchema,
    reply: okSchema,
  }),
  renewRecoveryCodes: defineRoute({
    ...ownAccount,
    method: 'post',
    path: '/api/account/recovery-codes',
    summary: 'Replace the recovery codes',
    body: proofSchema,
    reply: recoveryCodesSchema,
  }),
  signOutOtherDevices: defineRoute({
    ...ownAccount,
    method: 'delete',
    path: '/api/account/devices',
    summary: 'End every session but this one',
    reply: okSchema,
  }),
  signOutDevice: defineRoute({
    ...ownAccount,
    method: 'delete',
    path: '/api/account/devices/:id',
    summary: 'End one session',
    params: z.object({ id: z.uuid('Invalid device ID') }),
    reply: okSchema,
  }),
};
