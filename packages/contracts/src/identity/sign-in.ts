import { z } from 'zod';
import { tierField } from '../billing/subscription.ts';
import { defineRoute, okSchema } from '../route.ts';
import {
  emailField,
  linkTokenField,
  newPasswordField,
  proofSchema,
  requiredText,
  usernameField,
} from './fields.ts';
import { sessionSchema, userSchema } from './user.ts';

export const newAccountSchema = z.object({
  username: usernameField,
  email: emailField,
  password: newPasswordField,
});

const loginSchema = z.object({
  username: requiredText('A username', 254).normalize('NFKC'),
  ...proofSchema.shape,
  rememberMe: z.boolean().default(false),
});

const openedSessionSchema = z.object({
  session: sessionSchema,
  token: z.string(),
  /** Absent when the cookie should end with the browser session. */
  cookieLifetimeMs: z.number().optional(),
});

export type NewAccount = z.output<typeof newAccountSchema>;
export type Login = z.output<typeof loginSchema>;
export type OpenedSession = z.output<typeof openedSessionSchema>;

export const signInRoutes = {
  register: defineRoute({
    method: 'post',
    path: '/api/register',
    service: 'gateway',
    access: 'public',
    summary: 'Create an account and sign in',
    body: newAccountSchema.extend({
      subscriptionType: tierField.optional(),
      acceptTerms: z.literal(true, 'You must accept the terms and conditions').optional(),
    }),
    reply: userSchema,
    status: 201,
  }),
  login: defineRoute({
    method: 'post',
    path: '/api/login',
    service: 'gateway',
    access: 'public',
    summary: 'Sign in with a username or email address',
    body: loginSchema,
    reply: userSchema,
  }),
  logout: defineRoute({
    method: 'post',
    path: '/api/logout',
    service: 'gateway',
    access: 'public',
    summary: 'End this session',
    reply: okSchema,
  }),
  requestPasswordReset: defineRoute({
    method: 'post',
    path: '/api/password-reset',
    service: 'identity',
    access: 'public',
    summary: 'Mail a reset link, if an account has this address',
    body: z.object({ email: emailField }),
    reply: okSchema,
  }),
  resetPassword: defineRoute({
    method: 'post',
    path: '/api/password-reset/confirm',
    service: 'identity',
    access: 'public',
    summary: 'Choose a new password with a mailed link, and end every session',
    body: z.object({ token: linkTokenField, password: newPasswordField }),
    reply: okSchema,
  }),
  createAccount: defineRoute({
    method: 'post',
    path: '/internal/accounts',
    service: 'identity',
    access: 'internal',
    summary: 'Create an account with its first session',
    body: newAccountSchema,
    reply: openedSessionSchema,
  }),
  openSession: defineRoute({
    method: 'post',
    path: '/internal/sessions',
    service: 'identity',
    access: 'internal',
    summary: 'Check credentials and open a session',
    body: loginSchema,
    reply: openedSessionSchema,
  }),
  closeSession: defineRoute({
    method: 'post',
    path: '/internal/sessions/close',
    service: 'identity',
    access: 'internal',
    summary: 'End the session behind a cookie',
    body: z.object({ token: z.string() }),
    reply: okSchema,
  }),
};
