import type { AccountSecurity, BodyOf, ReplyOf, routes } from '@larder/contracts';
import { api } from '../../lib/api.ts';

type Routes = typeof routes;
type RecoveryCodes = ReplyOf<Routes['enableTotp']>;

export type Authenticator = ReplyOf<Routes['startTotp']>;

const change = (method: string, path: string) => ({
  query: (body: unknown) => ({ url: `/api/account${path}`, method, body }),
  invalidatesTags: ['User'] as const,
});

export const {
  useAccountSecurityQuery,
  useRenameAccountMutation,
  useChangeEmailMutation,
  useResendVerificationMutation,
  useChangePasswordMutation,
  useStartTotpMutation,
  useEnableTotpMutation,
  useDisableTotpMutation,
  useRenewRecoveryCodesMutation,
  useSignOutDevicesMutation,
  useRevokeShareLinksMutation,
  useExportAccountMutation,
  useDeleteAccountMutation,
} = api.injectEndpoints({
  endpoints: (build) => ({
    accountSecurity: build.query<AccountSecurity, undefined>({
      query: () => '/api/account/security',
      providesTags: ['User'],
    }),
    renameAccount: build.mutation<unknown, BodyOf<'renameAccount'>>(change('PATCH', '')),
    changeEmail: build.mutation<unknown, BodyOf<'changeEmail'>>(change('POST', '/email')),
    resendVerification: build.mutation<unknown, undefined>(change('POST', '/email/resend')),
    changePassword: build.mutation<unknown, BodyOf<'changePassword'>>(change('POST', '/password')),
    startTotp: build.mutation<Authenticator, BodyOf<'startTotp'>>(change('POST', '/totp')),
    enableTotp: build.mutation<RecoveryCodes, BodyOf<'enableTotp'>>(change('POST', '/totp/enable')),
    disableTotp: build.mutation<unknown, BodyOf<'disableTotp'>>(change('POST', '/totp/disable')),
    renewRecoveryCodes: build.mutation<RecoveryCodes, BodyOf<'renewRecoveryCodes'>>(
      change('POST', '/recovery-codes'),
    ),
    /** One device, or without an id all the others. */
    signOutDevices: build.mutation<unknown, { id?: string }>({
      query: ({ id }) => ({ url: `/api/account/devices${id ? `/${id}` : ''}`, method: 'DELETE' }),
      invalidatesTags: ['User'],
    }),
    revokeShareLinks: build.mutation<ReplyOf<Routes['revokeShareLinks']>, undefined>({
      query: change('DELETE', '/share-links').query,
    }),
    // A mutation, so that the whole export never stays in the cache.
    exportAccount: build.mutation<ReplyOf<Routes['exportAccount']>, undefined>({
      query: () => '/api/account/export',
    }),
    deleteAccount: build.mutation<unknown, BodyOf<'deleteAccount'>>({
      query: change('DELETE', '').query,
    }),
  }),
});
